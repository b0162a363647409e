// The <lemmus-parade> element.

import { Clock } from "./clock.js";
import { engineMaker } from "./engine.js";
import { readSettings, readSpeed } from "./settings.js";
import { Show, canvasDensity } from "./show.js";
import { addSprite, fetchSprites } from "./sprites.js";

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

    #canvas = document.createElement("canvas");
    #clock = new Clock((ticks) => this.step(ticks));
    /** @type {Show | undefined} */
    #show;
    #running = new AbortController();
    #ready = Promise.resolve();
    #isInView = false;

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [sheet];
      shadow.append(this.#canvas);
      this.#canvas.ariaHidden = "true";
    }

    get ready() {
      return this.#ready;
    }

    get count() {
      return this.#show?.count ?? 0;
    }

    step(ticks = 1) {
      this.#show?.step(Math.min(ticks, MAX_TICKS_A_STEP));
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
      this.#show = undefined;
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
      const [engine, fetched] = await Promise.all([newEngine(), fetchSprites(settings.sprites).catch(warn)]);
      if (signal.aborted) return this.isConnected ? this.#ready : undefined;
      for (const sprite of fetched?.length ? fetched : defaultSprites) addSprite(engine, sprite);
      this.#show = new Show(this, this.#canvas, engine, settings);
      this.#watch(this.#show, signal);
    }

    /**
     * @param {Show} show
     * @param {AbortSignal} signal
     */
    #watch(show, signal) {
      const refit = () => (show.density === canvasDensity() ? show.refit() : this.#restart());
      const sizes = new ResizeObserver(refit);
      const view = new IntersectionObserver((changes) => {
        this.#isInView = changes[changes.length - 1].isIntersecting;
        this.#setClock();
      });
      sizes.observe(this);
      sizes.observe(document.documentElement);
      view.observe(this.#canvas);
      signal.addEventListener("abort", () => [sizes, view].forEach((observer) => observer.disconnect()));

      addEventListener("resize", refit, { signal });
      addEventListener("scroll", () => show.followScroll(), { signal, passive: true });
      document.fonts.addEventListener("loadingdone", refit, { signal });
      reducedMotion.addEventListener("change", () => this.#setClock(), { signal });
    }

    #setClock() {
      this.#clock.run(this.#show && this.#isInView && !reducedMotion.matches ? readSpeed(this) : 0);
    }
  }

  customElements.define(TAG, LemmusParade);
}

/** @param {unknown} problem */
function warn(problem) {
  console.warn(`<${TAG}>: ${problem instanceof Error ? problem.message : problem}`);
}
