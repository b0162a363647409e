// One parade, from its settings to the pixels of a canvas.

import { describeLayout, drawGround, findTerrain, scroller } from "./terrain.js";

const MAX_CANVAS_SIDE = 8192;
const MAX_CANVAS_AREA = 4096 * 4096;
const SURVEY_INTERVAL_MS = 500;

/**
 * Canvas pixels to a CSS pixel, chosen so that each covers a whole number of the screen's. That keeps edges crisp
 * with no more pixels to draw than need be.
 */
export function canvasDensity() {
  return devicePixelRatio / Math.max(Math.floor(devicePixelRatio), 1);
}

export class Show {
  density = canvasDensity();
  #host;
  #canvas;
  #engine;
  #terrain;
  #smallestScale;
  #layout = "";
  #surveyedAt = 0;

  /**
   * @param {HTMLElement} host
   * @param {HTMLCanvasElement} canvas
   * @param {import("./engine.js").Engine} engine It has its sprites already.
   * @param {import("./settings.js").Settings} settings
   */
  constructor(host, canvas, engine, { lemmings, scales, seed, terrain }) {
    const [smallest, largest] = scales.map((scale) => Math.max(Math.round(scale * this.density), 1));
    this.#host = host;
    this.#canvas = canvas;
    this.#engine = engine;
    this.#terrain = terrain;
    this.#smallestScale = smallest;
    this.#fitCanvas();
    engine.resize(canvas.width, canvas.height);
    if (terrain === null) engine.start_march(lemmings, smallest, largest, seed);
    else engine.start_page_walk(lemmings, smallest, seed);
    this.refit();
  }

  get count() {
    return this.#engine.count();
  }

  /** Follows a change of size or layout. */
  refit() {
    if (this.#fitCanvas()) this.#engine.resize(this.#canvas.width, this.#canvas.height);
    this.#survey();
    this.#draw();
  }

  followScroll() {
    if (this.#terrain !== null) this.#draw();
  }

  /** @param {number} ticks */
  step(ticks) {
    if (performance.now() - this.#surveyedAt > SURVEY_INTERVAL_MS) this.#survey();
    for (let tick = 0; tick < ticks; tick++) this.#engine.tick();
    this.#draw();
  }

  /** Returns whether the size has changed. */
  #fitCanvas() {
    const canvas = this.#canvas;
    const { clientWidth, clientHeight } = this.#terrain === null ? this.#host : scroller();
    const pixels = (/** @type {number} */ side) => Math.min(Math.floor(side * this.density) || 1, MAX_CANVAS_SIDE);
    const width = pixels(clientWidth);
    const height = Math.min(pixels(clientHeight), Math.floor(MAX_CANVAS_AREA / width));
    Object.assign(canvas.style, { width: `${width / this.density}px`, height: `${height / this.density}px` });
    const changed = width !== canvas.width || height !== canvas.height;
    if (changed) Object.assign(canvas, { width, height });
    return changed;
  }

  #survey() {
    this.#surveyedAt = performance.now();
    // Left where it is, the canvas would hold open a page that has become shorter.
    this.#canvas.style.translate = "";
    if (this.#terrain === null) return;
    const elements = findTerrain(this.#terrain);
    const layout = describeLayout(elements);
    if (layout === this.#layout) return;
    this.#layout = layout;

    const { width, height, data } = drawGround(elements, this.#smallestScale / this.density);
    const address = this.#engine.ground_alpha(width * height);
    const alpha = new Uint8Array(this.#engine.memory.buffer, address, width * height);
    for (let pixel = 0; pixel < alpha.length; pixel++) alpha[pixel] = data[4 * pixel + 3];
    this.#engine.set_ground(width);
  }

  #draw() {
    const { width, height } = this.#canvas;
    const [left, top] = this.#terrain === null ? [0, 0] : this.#coverWindow();
    const address = this.#engine.draw(left, top);
    const pixels = new Uint8ClampedArray(this.#engine.memory.buffer, address, 4 * width * height);
    this.#canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }

  /**
   * Moves the canvas over the part of the page that is in view, and returns its corner there in its own pixels.
   * It is not fixed to the window, so between two drawings the lemmings scroll with what they stand on.
   */
  #coverWindow() {
    const [left, top] = [scrollX, scrollY].map((distance) => Math.floor(distance * this.density));
    const host = this.#host.getBoundingClientRect();
    const shift = [left / this.density - scrollX - host.left, top / this.density - scrollY - host.top];
    this.#canvas.style.translate = `${shift[0]}px ${shift[1]}px`;
    return [left, top];
  }
}
