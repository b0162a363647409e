// Plays the game's samples through Web Audio. crates/app/src/sound/web.rs declares the same methods.

/** A silent context is suspended after this long, as even silence takes CPU. */
const REST_AFTER_MILLISECONDS = 5000;
/** Gains move with this time constant, since a jump would click. */
const FADE_SECONDS = 0.015;
/** Browsers that guard against fingerprinting switch it off. */
const HAS_WEB_AUDIO = "AudioContext" in globalThis;

export class Speaker {
  #sampleRate;
  #gains = { effects: 1, music: 1 };
  /** @type {AudioBuffer | undefined} */
  #tune;
  #isPaused = true;
  /**
   * Browsers allow sound only after a click, tap or key, so there is none before the first.
   * @type {Output | undefined}
   */
  #output;

  /** @param {number} sampleRate */
  constructor(sampleRate) {
    this.#sampleRate = sampleRate;
    if (!HAS_WEB_AUDIO) return;
    for (const gesture of ["mousedown", "touchend", "keydown"]) {
      addEventListener(gesture, () => this.#unlock(), { capture: true });
    }
  }

  /** @param {Float32Array} samples */
  play(samples) {
    this.#output?.play(this.#buffer(samples));
  }

  /** @param {Float32Array} samples */
  startTune(samples) {
    if (HAS_WEB_AUDIO) this.#tune = this.#buffer(samples);
    this.pauseTune(false);
  }

  /** @param {boolean} isPaused */
  pauseTune(isPaused) {
    this.#isPaused = isPaused;
    this.#output?.setLoop(isPaused ? undefined : this.#tune);
  }

  /**
   * @param {number} effects
   * @param {number} music
   */
  setGains(effects, music) {
    this.#gains = { effects, music };
    this.#output?.setGains(this.#gains);
  }

  #unlock() {
    if (!this.#output) {
      this.#output = new Output(this.#sampleRate, this.#gains);
      this.pauseTune(this.#isPaused);
    }
    this.#output.wake();
  }

  /** @param {Float32Array} samples */
  #buffer(samples) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: this.#sampleRate });
    buffer.getChannelData(0).set(samples);
    return buffer;
  }
}

class Output {
  #context;
  #effects;
  #music;
  /** @type {{ source: AudioBufferSourceNode, fader: GainNode, origin: number } | undefined} */
  #loop;
  /** @type {{ buffer: AudioBuffer | null, seconds: number }} */
  #stoppedAt = { buffer: null, seconds: 0 };
  #restTimer = 0;

  /**
   * @param {number} sampleRate
   * @param {{ effects: number, music: number }} gains
   */
  constructor(sampleRate, gains) {
    this.#context = new AudioContext({ sampleRate });
    const limiter = new DynamicsCompressorNode(this.#context, { threshold: -3, knee: 0, ratio: 20, attack: 0 });
    limiter.connect(this.#context.destination);
    this.#effects = new GainNode(this.#context, { gain: gains.effects });
    this.#music = new GainNode(this.#context, { gain: gains.music });
    this.#effects.connect(limiter);
    this.#music.connect(limiter);
    document.addEventListener("visibilitychange", () => this.wake());
  }

  /** @param {AudioBuffer} buffer */
  play(buffer) {
    if (document.hidden) return;
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#effects);
    source.start();
    this.wake();
  }

  /**
   * A tune that was the last to stop goes on from where it was.
   * @param {AudioBuffer | undefined} buffer
   */
  setLoop(buffer) {
    const now = this.#context.currentTime;
    if (this.#loop) {
      const { source, fader, origin } = this.#loop;
      this.#fade(fader, 0);
      source.stop(now + 10 * FADE_SECONDS);
      this.#stoppedAt = { buffer: source.buffer, seconds: now - origin };
      this.#loop = undefined;
    }
    if (buffer) {
      const offset = buffer === this.#stoppedAt.buffer ? this.#stoppedAt.seconds % buffer.duration : 0;
      const source = new AudioBufferSourceNode(this.#context, { buffer, loop: true });
      const fader = new GainNode(this.#context, { gain: 0 });
      source.connect(fader).connect(this.#music);
      source.start(now, offset);
      this.#fade(fader, 1);
      this.#loop = { source, fader, origin: now - offset };
    }
    this.wake();
  }

  /** @param {{ effects: number, music: number }} gains */
  setGains({ effects, music }) {
    this.#fade(this.#effects, effects);
    this.#fade(this.#music, music);
  }

  /** Runs for as long as there is something to hear. A hidden tab is silent. */
  wake() {
    clearTimeout(this.#restTimer);
    if (document.hidden) {
      this.#context.suspend();
      return;
    }
    this.#context.resume();
    if (!this.#loop) this.#restTimer = window.setTimeout(() => this.#context.suspend(), REST_AFTER_MILLISECONDS);
  }

  /**
   * @param {GainNode} node
   * @param {number} gain
   */
  #fade(node, gain) {
    node.gain.setTargetAtTime(gain, this.#context.currentTime, FADE_SECONDS);
  }
}
