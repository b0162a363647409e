// Plays the game's two streams through Web Audio. crates/audio/src/output/web.rs declares the same methods.

/** A silent context is suspended after this long, as even silence takes CPU. */
const REST_AFTER_MILLISECONDS = 5000;
/** How often the streams are pulled while there is sound. */
const PULL_EVERY_MILLISECONDS = 20;
/** Gains move with this time constant, since a jump would click. */
const FADE_SECONDS = 0.015;
/** The tune is pulled far enough ahead to go on while a level loads. */
const TUNE = { blockSeconds: 0.1, leastLead: 1.5, mostLead: 1.5 };
/** The effects are pulled just far enough ahead for the pauses that the page has lately had. */
const EFFECTS = { blockSeconds: 0.02, leastLead: 0.06, mostLead: 0.4 };
/** A block that is to start sooner than this may start late. */
const START_SECONDS = 0.01;

/**
 * Gives so many samples of the left side and then as many of the right, or nothing if the stream is idle.
 * @typedef {(length: number) => Float32Array | undefined} Pull
 */

export class Speaker {
  #sampleRate;
  #pulls;
  #gains = { effects: 1, music: 1 };
  #isPaused = true;
  /**
   * Browsers allow sound only after a click, tap or key, so there is none before the first.
   * @type {Output | undefined}
   */
  #output;

  /**
   * @param {number} sampleRate
   * @param {Pull} tune
   * @param {Pull} effects
   */
  constructor(sampleRate, tune, effects) {
    this.#sampleRate = sampleRate;
    this.#pulls = { tune, effects };
    for (const gesture of ["mousedown", "touchend", "keydown"]) {
      addEventListener(gesture, () => this.#unlock(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#output?.wake());
    navigator.mediaDevices?.addEventListener("devicechange", () => this.#output && this.#unlock());
  }

  get isAudible() {
    return this.#output !== undefined && !document.hidden;
  }

  playEffects() {
    this.#output?.wake();
  }

  startTune() {
    this.#isPaused = false;
    this.#output?.startTune();
  }

  /** @param {boolean} isPaused */
  pauseTune(isPaused) {
    this.#isPaused = isPaused;
    this.#output?.pauseTune(isPaused);
  }

  /**
   * @param {number} effects
   * @param {number} music
   */
  setGains(effects, music) {
    this.#gains = { effects, music };
    this.#output?.setGains(this.#gains);
  }

  /** An output that could not be made, or that has failed, is made anew. */
  #unlock() {
    if (this.#output?.hasFailed) {
      this.#output.close();
      this.#output = undefined;
    }
    if (this.#output) {
      this.#output.wake();
      return;
    }
    try {
      this.#output = new Output(this.#sampleRate, this.#gains, this.#pulls);
    } catch {
      // There is no device, or the browser has Web Audio switched off.
      return;
    }
    this.#output.pauseTune(this.#isPaused);
  }
}

class Output {
  #context;
  #effectsGain;
  #musicGain;
  #pullTune;
  #effects;
  /** @type {{ feed: Feed, fader: GainNode } | undefined} */
  #tune;
  /**
   * What had been pulled of the tune, and not heard, when it was paused.
   * @type {AudioBuffer[]}
   */
  #unheard = [];
  #hasErred = false;
  #timer = 0;
  #lastSoundAt = 0;

  /**
   * @param {number} sampleRate
   * @param {{ effects: number, music: number }} gains
   * @param {{ tune: Pull, effects: Pull }} pulls
   */
  constructor(sampleRate, gains, pulls) {
    this.#context = new AudioContext({ sampleRate });
    this.#context.addEventListener("error", () => (this.#hasErred = true));
    const limiter = new DynamicsCompressorNode(this.#context, { threshold: -3, knee: 0, ratio: 20, attack: 0 });
    limiter.connect(this.#context.destination);
    this.#effectsGain = new GainNode(this.#context, { gain: gains.effects });
    this.#musicGain = new GainNode(this.#context, { gain: gains.music });
    this.#effectsGain.connect(limiter);
    this.#musicGain.connect(limiter);
    this.#pullTune = pulls.tune;
    this.#effects = new Feed(this.#effectsGain, pulls.effects, EFFECTS, []);
  }

  get hasFailed() {
    return this.#hasErred || this.#context.state === "closed";
  }

  close() {
    clearInterval(this.#timer);
    this.#context.close().catch(() => {});
  }

  startTune() {
    this.#stopTune();
    this.#unheard = [];
    this.pauseTune(false);
  }

  /** @param {boolean} isPaused */
  pauseTune(isPaused) {
    this.#stopTune();
    if (!isPaused) {
      const fader = new GainNode(this.#context, { gain: 0 });
      fader.connect(this.#musicGain);
      this.#fade(fader, 1);
      this.#tune = { feed: new Feed(fader, this.#pullTune, TUNE, this.#unheard), fader };
    }
    this.wake();
  }

  /** @param {{ effects: number, music: number }} gains */
  setGains({ effects, music }) {
    this.#fade(this.#effectsGain, effects);
    this.#fade(this.#musicGain, music);
  }

  /** Runs for as long as there is something to hear. A hidden tab is silent. */
  wake() {
    if (document.hidden) {
      this.#rest();
      return;
    }
    this.#context.resume().catch(() => (this.#hasErred = true));
    this.#lastSoundAt = performance.now();
    this.#timer ||= window.setInterval(() => this.#pull(), PULL_EVERY_MILLISECONDS);
    this.#pull();
  }

  #rest() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#context.suspend().catch(() => (this.#hasErred = true));
  }

  #pull() {
    this.#effects.topUp();
    this.#tune?.feed.topUp();
    if (this.#tune) this.#lastSoundAt = performance.now();
    else if (performance.now() > this.#lastSoundAt + REST_AFTER_MILLISECONDS) this.#rest();
  }

  #stopTune() {
    if (!this.#tune) return;
    this.#fade(this.#tune.fader, 0);
    this.#unheard = this.#tune.feed.stopAfter(10 * FADE_SECONDS);
    this.#tune = undefined;
  }

  /**
   * @param {GainNode} node
   * @param {number} gain
   */
  #fade(node, gain) {
    node.gain.setTargetAtTime(gain, this.#context.currentTime, FADE_SECONDS);
  }
}

/** Plays a stream's blocks end to end. */
class Feed {
  #destination;
  #pull;
  #pace;
  #waiting;
  /** @type {{ source: AudioBufferSourceNode, buffer: AudioBuffer, end: number }[]} */
  #scheduled = [];
  /** The number of the sample at which the next block starts. Whole numbers leave no seam. */
  #nextSample = 0;
  #lead = 0;
  #lastTime;

  /**
   * @param {AudioNode} destination
   * @param {Pull} pull
   * @param {{ blockSeconds: number, leastLead: number, mostLead: number }} pace
   * @param {AudioBuffer[]} first Blocks to play before any that are pulled.
   */
  constructor(destination, pull, pace, first) {
    this.#destination = destination;
    this.#pull = pull;
    this.#pace = pace;
    this.#waiting = first;
    this.#lastTime = destination.context.currentTime;
  }

  topUp() {
    const context = this.#destination.context;
    const { currentTime: now, sampleRate } = context;
    const { leastLead, mostLead } = this.#pace;
    // The lead is twice the longest pause of late, and halves in each second without one.
    const pause = now - this.#lastTime;
    this.#lead = Math.min(Math.max(this.#lead * 0.5 ** pause, 2 * pause, leastLead), mostLead);
    this.#lastTime = now;
    this.#scheduled = this.#scheduled.filter(({ end }) => end > now);
    if (this.#nextSample <= now * sampleRate) this.#nextSample = Math.ceil((now + START_SECONDS) * sampleRate);
    while (this.#nextSample < (now + this.#lead) * sampleRate) {
      const buffer = this.#waiting.shift() ?? this.#pullBlock(sampleRate);
      if (!buffer) return;
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(this.#destination);
      source.start(this.#nextSample / sampleRate);
      this.#nextSample += buffer.length;
      this.#scheduled.push({ source, buffer, end: this.#nextSample / sampleRate });
    }
  }

  /**
   * Returns the blocks that have not been heard to their end.
   * @param {number} seconds
   */
  stopAfter(seconds) {
    const now = this.#destination.context.currentTime;
    const unheard = this.#scheduled.filter(({ end }) => end > now);
    for (const { source } of unheard) source.stop(now + seconds);
    return [...unheard.map(({ buffer }) => buffer), ...this.#waiting];
  }

  /** @param {number} sampleRate */
  #pullBlock(sampleRate) {
    const length = Math.round(this.#pace.blockSeconds * sampleRate);
    const samples = this.#pull(length);
    if (!samples) return undefined;
    const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
    buffer.getChannelData(0).set(samples.subarray(0, length));
    buffer.getChannelData(1).set(samples.subarray(length));
    return buffer;
  }
}
