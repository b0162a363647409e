// The <lemmus-parade> element.

import { Clock } from "./clock.js";
import { engineMaker } from "./engine.js";
import { readSettings, readSpeed } from "./settings.js";
import { canvasDensity } from "./show.js";
import { addSprite, fetchSprites } from "./sprites.js";
import { findTerrain } from "./terrain.js";
import { Troupe } from "./troupe.js";

const TAG = "lemmus-parade";
const MAX_TICKS_A_STEP = 10_000;

const STYLE = `
  :host { display: block; position: fixed; inset: 0; z-index: 1000; pointer-events: none; overflow: hidden }
  :host([terrain]) { position: absolute; width: 0; height: 0; overflow: visible }
  :host([hidden]) { display: none }
  canvas { position: absolute; top: 0; left: 0; image-rendering: pixelated }
  @media print { :host { display: none } }
`;

/** @typedef {import("../lemmus-parade.js").LemmusParade} Promised */

/**
 * Does nothing on a server, or if the script has run before.
 * @param {string} module WebAssembly, in base 64.
 * @param {import("./sprites.js").Sprite[]} defaultSprites
 */
export function defineParade(module, defaultSprites) {
  if (!globalThis.customElements || customElements.get(TAG)) return;
  const newEngine = engineMaker(module);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);

  /** @implements {Promised} */
  class LemmusParade extends HTMLElement {
    static observedAttributes = ["lemmings", "scales", "speed", "seed", "terrain", "sprites"];

    #shadow = this.attachShadow({ mode: "open" });
    #canvases = [newCanvas()];
    #clock = new Clock((ticks) => this.step(ticks));
    /** @type {Troupe | undefined} */
    #troupe;
    #running = new AbortController();
    #ready = Promise.resolve();
    /** @type {Set<Element>} */
    #inView = new Set();

    constructor() {
      super();
      this.#shadow.adoptedStyleSheets = [sheet];
      this.#shadow.append(...this.#canvases);
    }

    get ready() {
      return this.#ready;
    }

    get count() {
      return this.#troupe?.count ?? 0;
    }

    step(ticks = 1) {
      this.#troupe?.step(Math.min(ticks, MAX_TICKS_A_STEP));
    }

    connectedCallback() {
      this.#restart();
    }

    disconnectedCallback() {
      this.#stop();
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      if (name === "speed") this.#setClock();
      else if (this.isConnected) this.#restart();
    }

    #stop() {
      this.#running.abort();
      this.#troupe = undefined;
      this.#setClock();
    }

    #restart() {
      this.#stop();
      this.#running = new AbortController();
      this.#ready = this.#start(this.#running.signal).catch(warn);
    }

    /** @param {AbortSignal} signal */
    async #start(signal) {
      // Attributes that are set together cause one start between them.
      await undefined;
      if (signal.aborted) return this.isConnected ? this.#ready : undefined;
      const settings = readSettings(this);
      const terrain = settings.terrain === null ? new Map() : findTerrain(settings.terrain);
      const [fetched, ...engines] = await Promise.all([
        fetchSprites(settings.sprites).catch(warn),
        ...Array.from({ length: terrain.size || 1 }, newEngine),
      ]);
      if (signal.aborted) return this.isConnected ? this.#ready : undefined;

      for (const sprite of fetched?.length ? fetched : defaultSprites) {
        for (const engine of engines) addSprite(engine, sprite);
      }
      this.#canvases = engines.map((_, index) => this.#canvases[index] ?? newCanvas());
      this.#shadow.replaceChildren(...this.#canvases);
      this.#troupe = new Troupe(this, this.#canvases, engines, settings, terrain, () => this.#restart());
      this.#watch(this.#troupe, [...terrain.keys()], signal);
      this.#troupe.refit();
      if (signal.aborted) return this.#ready;
    }

    /**
     * @param {Troupe} troupe
     * @param {Element[]} scrollers
     * @param {AbortSignal} signal
     */
    #watch(troupe, scrollers, signal) {
      const refit = () => (troupe.density === canvasDensity() ? troupe.refit() : this.#restart());
      const sizes = new ResizeObserver(refit);
      this.#inView.clear();
      const view = new IntersectionObserver((changes) => {
        for (const { target, isIntersecting } of changes) this.#inView[isIntersecting ? "add" : "delete"](target);
        this.#setClock();
      });
      for (const element of [this, document.documentElement, ...scrollers]) sizes.observe(element);
      for (const canvas of this.#canvases) view.observe(canvas);
      signal.addEventListener("abort", () => [sizes, view].forEach((observer) => observer.disconnect()));
      addEventListener("resize", refit, { signal });
      // A container's scrolling does not bubble, so it is caught on the way down.
      if (scrollers.length > 0) addEventListener("scroll", () => troupe.draw(), { signal, passive: true, capture: true });
      document.fonts.addEventListener("loadingdone", refit, { signal });
      reducedMotion.addEventListener("change", () => this.#setClock(), { signal });
    }

    #setClock() {
      this.#clock.run(this.#troupe && this.#inView.size > 0 && !reducedMotion.matches ? readSpeed(this) : 0);
    }
  }

  customElements.define(TAG, LemmusParade);
}

function newCanvas() {
  return Object.assign(document.createElement("canvas"), { ariaHidden: "true" });
}

/** @param {unknown} problem */
function warn(problem) {
  console.warn(`<${TAG}>: ${problem instanceof Error ? problem.message : problem}`);
}
