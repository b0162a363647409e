// Records pictures and sound as they are played. crates/app/src/web/recorder.rs declares the same class.
//
// The sound's clock is the only one. The game reads it, and shows each picture when its time has come.

/** The first that the browser can write is taken. The first of all plays almost anywhere. */
const TYPES = ["video/mp4;codecs=avc1,mp4a.40.2", "video/webm;codecs=vp8,opus", "video/mp4"];
const BITS_PER_SECOND = 4_000_000;
/** The first sound starts this long after it is handed over, so that none of it is late. */
const LEAD_SECONDS = 0.1;
const MOST_MILLISECONDS_TO_START = 15_000;

export class Recorder {
  #canvas;
  #image;
  #audio;
  #output;
  #media;
  /**
   * Where on the sound's clock the video starts, in samples. It is set by the first sound.
   * @type {number | undefined}
   */
  #origin;
  #samplesAdded = 0;
  /** @type {{ bytes?: Uint8Array, error?: string }} */
  #result = {};
  #listeners = new AbortController();

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} sampleRate
   */
  constructor(width, height, sampleRate) {
    const canRecord = "MediaRecorder" in globalThis && "AudioContext" in globalThis;
    const mimeType = canRecord && TYPES.find((type) => MediaRecorder.isTypeSupported(type));
    if (!mimeType) throw new Error("this browser cannot record a video");
    this.extension = mimeType.includes("mp4") ? "mp4" : "webm";
    // Encoders want even sides.
    const size = { width: width + (width % 2), height: height + (height % 2) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    this.#canvas = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#image = new ImageData(width, height);
    this.#audio = new AudioContext({ sampleRate });
    this.#startClock();
    this.#output = new MediaStreamAudioDestinationNode(this.#audio);
    const stream = new MediaStream([...canvas.captureStream().getTracks(), ...this.#output.stream.getTracks()]);
    this.#media = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
    this.#media.ondataavailable = ({ data }) => this.#keep(data);
    this.#media.onerror = () => (this.#result = { error: "the browser's recorder failed" });
    document.addEventListener("visibilitychange", () => this.#followTab(), { signal: this.#listeners.signal });
  }

  /** How much of the video has been played. */
  get seconds() {
    return this.#origin === undefined ? 0 : Math.max(0, this.#audio.currentTime - this.#origin / this.#audio.sampleRate);
  }

  /** @param {Uint8Array} rgba */
  showPicture(rgba) {
    this.#image.data.set(rgba);
    this.#canvas.putImageData(this.#image, 0, 0);
  }

  /**
   * Queues sound to follow on from the last.
   * @param {Float32Array} left
   * @param {Float32Array} right
   */
  addSound(left, right) {
    const { sampleRate, currentTime } = this.#audio;
    const buffer = new AudioBuffer({ length: left.length, numberOfChannels: 2, sampleRate });
    buffer.getChannelData(0).set(left);
    buffer.getChannelData(1).set(right);
    if (this.#origin === undefined) {
      this.#origin = Math.ceil((currentTime + LEAD_SECONDS) * sampleRate);
      this.#media.start();
    }
    const start = (this.#origin + this.#samplesAdded) / sampleRate;
    this.#samplesAdded += left.length;
    const source = new AudioBufferSourceNode(this.#audio, { buffer });
    source.connect(this.#output);
    source.start(start, Math.max(0, currentTime - start));
  }

  /** The file follows a moment later. */
  stop() {
    if (this.#listeners.signal.aborted) return;
    this.#listeners.abort();
    this.#media.stop();
    for (const track of this.#media.stream.getTracks()) track.stop();
    this.#audio.close();
  }

  /** The file, once it is ready. Throws if the recording has failed. */
  takeFile() {
    if (this.#result.error) throw new Error(this.#result.error);
    return this.#result.bytes;
  }

  /** Safari's sound waits to be told. Firefox's never starts if there is no device, and gives no error. */
  async #startClock() {
    const giveUp = () => (this.#result = { error: "this browser records only while it can play sound" });
    const timer = setTimeout(giveUp, MOST_MILLISECONDS_TO_START);
    await this.#audio.resume().catch(giveUp);
    clearTimeout(timer);
  }

  /** @param {Blob} file */
  async #keep(file) {
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    this.#result = { ...(bytes.length ? { bytes } : { error: "the browser recorded nothing" }), ...this.#result };
  }

  /** A hidden tab draws too seldom, so the recording waits for it. */
  #followTab() {
    if (this.#media.state === "inactive") return;
    if (document.hidden) {
      this.#media.pause();
      this.#audio.suspend();
    } else {
      this.#media.resume();
      this.#audio.resume();
    }
  }
}
