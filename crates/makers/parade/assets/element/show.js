// One crowd, from its settings to the pixels of a canvas.

import { describeLayout, drawGround } from "./terrain.js";

const MAX_CANVAS_SIDE = 8192;
const MAX_CANVAS_AREA = 4096 * 4096;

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
  #stage;
  #smallestScale;
  #layout = "";

  /**
   * @param {HTMLElement} host
   * @param {HTMLCanvasElement} canvas
   * @param {import("./engine.js").Engine} engine It has its sprites already.
   * @param {import("./settings.js").Settings} settings
   * @param {import("./stage.js").Stage} [stage] What they walk on. With none, they march across the host.
   */
  constructor(host, canvas, engine, { lemmings, scales, seed }, stage) {
    const [smallest, largest] = scales.map((scale) => Math.max(Math.round(scale * this.density), 1));
    this.#host = host;
    this.#canvas = canvas;
    this.#engine = engine;
    this.#stage = stage;
    this.#smallestScale = smallest;
    this.#fitCanvas();
    engine.resize(canvas.width, canvas.height);
    if (stage) engine.start_page_walk(lemmings, smallest, seed);
    else engine.start_march(lemmings, smallest, largest, seed);
  }

  get count() {
    return this.#engine.count();
  }

  /** @param {number} ticks */
  tick(ticks) {
    for (let tick = 0; tick < ticks; tick++) this.#engine.tick();
  }

  /** Left where it is, the canvas would hold open a page that has become shorter. Drawing puts it back. */
  withdraw() {
    this.#canvas.style.translate = "";
  }

  /**
   * Follows a change of size or layout.
   * @param {Map<Element, Element[]>} terrain
   */
  survey(terrain) {
    if (this.#fitCanvas()) this.#engine.resize(this.#canvas.width, this.#canvas.height);
    if (!this.#stage) return;
    const elements = terrain.get(this.#stage.element) ?? [];
    const layout = describeLayout(elements, this.#stage);
    if (layout === this.#layout) return;
    this.#layout = layout;

    const { width, height, data } = drawGround(elements, this.#stage, this.#smallestScale / this.density);
    const address = this.#engine.ground_alpha(width * height);
    const alpha = new Uint8Array(this.#engine.memory.buffer, address, width * height);
    for (let pixel = 0; pixel < alpha.length; pixel++) alpha[pixel] = data[4 * pixel + 3];
    this.#engine.set_ground(width);
  }

  draw() {
    const { width, height } = this.#canvas;
    const [left, top] = this.#stage ? this.#cover(this.#stage) : [0, 0];
    const address = this.#engine.draw(left, top);
    const pixels = new Uint8ClampedArray(this.#engine.memory.buffer, address, 4 * width * height);
    this.#canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }

  /** Returns whether the size has changed. */
  #fitCanvas() {
    const canvas = this.#canvas;
    const { clientWidth, clientHeight } = this.#stage?.element ?? this.#host;
    const pixels = (/** @type {number} */ side) => Math.min(Math.floor(side * this.density) || 1, MAX_CANVAS_SIDE);
    const width = pixels(clientWidth);
    const height = Math.min(pixels(clientHeight), Math.floor(MAX_CANVAS_AREA / width));
    Object.assign(canvas.style, { width: `${width / this.density}px`, height: `${height / this.density}px` });
    const changed = width !== canvas.width || height !== canvas.height;
    if (changed) Object.assign(canvas, { width, height });
    return changed;
  }

  /**
   * Moves the canvas over the part of the ground that is in view, and returns its corner there in its own pixels.
   * It is not fixed to the window, so between two drawings the lemmings scroll with the page.
   * @param {import("./stage.js").Stage} stage
   */
  #cover(stage) {
    const corner = stage.scrolled.map((distance) => Math.floor(distance * this.density));
    const [left, top] = stage.origin.map((start, axis) => start + corner[axis] / this.density);
    const [host, seen] = [this.#host.getBoundingClientRect(), stage.unhidden];
    this.#canvas.style.translate = `${left - host.left}px ${top - host.top}px`;
    const [x, y] = [seen.left - left, seen.top - top];
    this.#canvas.style.clipPath = `xywh(${x}px ${y}px ${seen.width}px ${seen.height}px)`;
    return corner;
  }
}
