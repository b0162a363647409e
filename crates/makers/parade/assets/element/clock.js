// Says when to tick.

const TICKS_A_SECOND = 20;
/** Ticks that were missed are made up for only this far back. */
const LONGEST_CATCH_UP_MS = 200;
/** Ticks are dropped, and the parade slows down, rather than take longer than this in one frame. */
const LONGEST_WORK_MS = 25;

/** Runs on animation frames, which a hidden tab does not get. */
export class Clock {
  #onTicks;
  #speed = 0;
  #request = 0;
  #lastTime = 0;
  #ticksOwed = 0;
  #restsUntil = 0;
  #affordableTicks = 1;

  /** @param {(ticks: number) => void} onTicks */
  constructor(onTicks) {
    this.#onTicks = onTicks;
  }

  /** @param {number} speed At 0 the clock asks for no frames at all. */
  run(speed) {
    cancelAnimationFrame(this.#request);
    this.#speed = speed;
    this.#lastTime = performance.now();
    if (speed > 0) this.#request = requestAnimationFrame(this.#onFrame);
  }

  #onFrame = () => {
    this.#request = requestAnimationFrame(this.#onFrame);
    const now = performance.now();
    if (now < this.#restsUntil) return;
    this.#ticksOwed += (Math.min(now - this.#lastTime, LONGEST_CATCH_UP_MS) / 1000) * TICKS_A_SECOND * this.#speed;
    this.#lastTime = now;
    const ticks = Math.min(Math.floor(this.#ticksOwed), this.#affordableTicks);
    if (ticks === 0) return;
    this.#ticksOwed %= 1;
    this.#onTicks(ticks);
    const work = performance.now() - now;
    this.#affordableTicks = Math.max(Math.floor((ticks * LONGEST_WORK_MS) / work), 1);
    // Resting as long as the work took leaves the page half of its time, however many lemmings there are.
    this.#restsUntil = now + 2 * work;
  };
}
