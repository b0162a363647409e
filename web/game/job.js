// A search in a Web Worker of its own. crates/app/src/web/worker.rs declares the same class.

import { compiledModule } from "./module.js";

export class Job {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {{ news?: Uint8Array, error?: string }} */
  #latest = {};

  /** @param {Uint8Array<ArrayBuffer>} order It is moved to the worker, not copied. */
  constructor(order) {
    this.#worker.onmessage = ({ data }) => (this.#latest = data);
    this.#worker.onerror = () => (this.#latest = { error: "the browser could not start a worker" });
    compiledModule().then((module) => this.#worker.postMessage({ module, order }, [order.buffer]));
  }

  /** The latest news, if any has come since the last call. Throws if the search has failed. */
  takeNews() {
    const { news, error } = this.#latest;
    this.#latest = {};
    if (error !== undefined) throw new Error(error);
    return news;
  }

  stop() {
    this.#worker.terminate();
  }
}
