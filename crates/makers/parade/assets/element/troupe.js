// All of one element's crowds: one that marches, or one for each stage that has terrain.

import { Show } from "./show.js";
import { Stage } from "./stage.js";
import { findTerrain } from "./terrain.js";

const SURVEY_INTERVAL_MS = 500;

export class Troupe {
  #shows;
  #selector;
  #scrollers;
  #surveyedAt = 0;
  #onNewStages;

  /**
   * @param {HTMLElement} host
   * @param {HTMLCanvasElement[]} canvases One for each stage, or one for a march.
   * @param {import("./engine.js").Engine[]} engines As many, with their sprites.
   * @param {import("./settings.js").Settings} settings
   * @param {Map<Element, Element[]>} terrain Empty for a march.
   * @param {() => void} onNewStages Called when the terrain has moved to other containers.
   */
  constructor(host, canvases, engines, settings, terrain, onNewStages) {
    this.#selector = settings.terrain;
    this.#scrollers = [...terrain.keys()];
    this.#onNewStages = onNewStages;
    // Each stage gets its share of the lemmings, by its share of the elements.
    const weights = engines.map((_, index) => terrain.get(this.#scrollers[index])?.length || 1);
    const sum = (/** @type {number} */ end) => weights.slice(0, end).reduce((sum, weight) => sum + weight, 0);
    const upTo = (/** @type {number} */ end) => Math.round((settings.lemmings * sum(end)) / sum(weights.length));
    this.#shows = engines.map((engine, index) => {
      const [lemmings, scroller] = [upTo(index + 1) - upTo(index), this.#scrollers[index]];
      return new Show(host, canvases[index], engine, { ...settings, lemmings }, scroller && new Stage(scroller));
    });
  }

  get count() {
    return this.#shows.reduce((sum, show) => sum + show.count, 0);
  }

  get density() {
    return this.#shows[0].density;
  }

  /** Follows a change of size or layout. */
  refit() {
    this.#survey();
    this.draw();
  }

  /** @param {number} ticks */
  step(ticks) {
    if (performance.now() - this.#surveyedAt > SURVEY_INTERVAL_MS) this.#survey();
    for (const show of this.#shows) show.tick(ticks);
    this.draw();
  }

  draw() {
    for (const show of this.#shows) show.draw();
  }

  #survey() {
    this.#surveyedAt = performance.now();
    for (const show of this.#shows) show.withdraw();
    const terrain = this.#selector === null ? new Map() : findTerrain(this.#selector);
    for (const show of this.#shows) show.survey(terrain);
    const isSame = terrain.size === this.#scrollers.length && this.#scrollers.every((it) => terrain.has(it));
    if (!isSame) this.#onNewStages();
  }
}
