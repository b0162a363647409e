// Storage, files and links for the game. crates/app/src/platform/web/host.rs declares the same methods.
//
// Bytes that come from the game are views of its memory, so they are copied before they are kept.

import { deleteGame, explain, isIntact, loadGames, saveGame } from "./storage.js";

/** @typedef {import("./storage.js").NamedBytes | { link: string } | { problem: string }} Arrival */

const MAX_FILE_MEGABYTES = 256;

export class Host {
  /** Wakes the game, which then takes the arrivals. */
  onArrival = () => {};
  /** @type {Arrival[]} */
  #arrivals = [];
  #picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });

  constructor() {
    this.#picker.addEventListener("change", () => {
      this.#open([...(this.#picker.files ?? [])]);
      // Otherwise picking the same file again would not count as a change.
      this.#picker.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#takeDrop(event), { capture: true });
    addEventListener("hashchange", () => this.#takeLink());
    this.#takeLink();
  }

  pickFiles() {
    this.#picker.click();
  }

  takeArrivals() {
    return this.#arrivals.splice(0);
  }

  async storedGames() {
    try {
      const records = await loadGames();
      if (!records.every(isIntact)) this.#deliver({ problem: "A stored game is damaged. Add its zip again." });
      return records.filter(isIntact);
    } catch (error) {
      this.#deliver({ problem: `Added games cannot be read: ${explain(error)}.` });
      return [];
    }
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  rememberGame(name, bytes) {
    // Asks the browser not to clear this site's storage when the disk runs low.
    navigator.storage?.persist().catch(console.warn);
    saveGame({ name, bytes: bytes.slice() }).catch((error) => {
      this.#deliver({ problem: `${name} will not be remembered: ${explain(error)}.` });
    });
  }

  /**
   * @param {string} name
   * @param {number} size
   */
  forgetGame(name, size) {
    deleteGame(name, size).catch((error) => {
      this.#deliver({ problem: `${name} could not be removed: ${explain(error)}.` });
    });
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes.slice()]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  address() {
    return location.origin + location.pathname;
  }

  /** @param {Arrival} arrival */
  #deliver(arrival) {
    this.#arrivals.push(arrival);
    this.onArrival();
  }

  #takeLink() {
    if (location.hash) this.#deliver({ link: location.hash });
  }

  /** @param {DragEvent} event */
  #takeDrop(event) {
    event.preventDefault();
    const files = [];
    for (const item of event.dataTransfer?.items ?? []) {
      const file = item.getAsFile();
      if (file && item.webkitGetAsEntry()?.isDirectory) {
        this.#deliver({ problem: `${file.name} is a folder. In the browser, zip it and drop the zip.` });
      } else if (file) {
        files.push(file);
      }
    }
    this.#open(files);
  }

  /** @param {File[]} files */
  async #open(files) {
    for (const file of files) this.#deliver(await contentsOf(file));
  }
}

/**
 * @param {File} file
 * @returns {Promise<Arrival>}
 */
async function contentsOf(file) {
  if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) {
    return { problem: `${file.name} is too large: the browser game opens files of up to ${MAX_FILE_MEGABYTES} MB.` };
  }
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (error) {
    return { problem: `${file.name} cannot be read: ${error}` };
  }
}
