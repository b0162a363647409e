// Calls a function of the game's module in a Web Worker. crates/app/src/platform/web/worker.rs declares the same class.

import { compiledModule } from "./module.js";

/** @typedef {{ answer?: Uint8Array, error?: string }} Outcome */

export class Job {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Outcome} */
  #outcome = {};

  /**
   * @param {string} name
   * @param {Uint8Array[]} inputs
   * @param {() => void} onFinish
   */
  constructor(name, inputs, onFinish) {
    const finish = (/** @type {Outcome} */ outcome) => {
      this.#outcome = outcome;
      this.stop();
      onFinish();
    };
    this.#worker.onmessage = ({ data }) => finish(data);
    this.#worker.onerror = () => finish({ error: "the browser could not start a worker" });
    compiledModule().then((module) => this.#worker.postMessage({ module, name, inputs }));
  }

  /** Undefined while the work goes on. Throws if it has failed. */
  answer() {
    if (this.#outcome.error !== undefined) throw new Error(this.#outcome.error);
    return this.#outcome.answer;
  }

  stop() {
    this.#worker.terminate();
  }
}
