// The tab's address, history, keys and clipboard. crates/app/src/web/page.rs declares the same names.
//
// The history has an entry for each screen that is open, so Back closes the top one. An entry's state names the places
// of the screens above the title, so a reload can open them again.

import { speak } from "./words.js";

/** The letters that the game takes together with Ctrl or Cmd. */
const SHORTCUTS = "adfosyz";
const RETRY_MILLISECONDS = 1000;

export class Tab {
  /**
   * The keys that are bound to something, by egui's names. For function keys those are the browser's too.
   * @type {string[]}
   */
  claimedKeys = [];
  #onVisit;
  /** @type {{ places: string[], link: string }} */
  #wanted = { places: [], link: "" };
  /** Whether the history is on its way back because the game has closed screens. */
  #isCatchingUp = false;
  #retry = 0;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {(places: string[] | undefined, link: string | undefined) => void} onVisit */
  constructor(onVisit) {
    this.#onVisit = onVisit;
    addEventListener("keydown", (event) => this.#keepKey(event), { capture: true });
    addEventListener("popstate", () => this.#arrive());
    onVisit(history.state?.places, location.hash || undefined);
  }

  get prefersReducedMotion() {
    return this.#reducedMotion.matches;
  }

  /**
   * @param {string[]} places
   * @param {string} link A fragment from the `#` on, or nothing.
   */
  showPlace(places, link) {
    this.#wanted = { places, link };
    if (!this.#isCatchingUp) this.#catchUp();
  }

  /** @param {string} tag */
  speak(tag) {
    speak([tag]);
  }

  /** Safari throws at more than 100 changes in ten seconds, which must not stop the game. */
  #catchUp() {
    clearTimeout(this.#retry);
    try {
      this.#writeHistory();
    } catch {
      this.#isCatchingUp = false;
      this.#retry = window.setTimeout(() => this.#catchUp(), RETRY_MILLISECONDS);
    }
  }

  #writeHistory() {
    const { places, link } = this.#wanted;
    const address = location.pathname + location.search;
    const depth = history.state?.places.length ?? 0;
    this.#isCatchingUp = depth > places.length;
    if (this.#isCatchingUp) return history.go(places.length - depth);
    if (depth === 0) history.replaceState({ places: [] }, "", address);
    for (let count = depth + 1; count <= places.length; count++) {
      history.pushState({ places: places.slice(0, count) }, "", address);
    }
    history.replaceState({ places }, "", address + link);
  }

  #arrive() {
    if (this.#isCatchingUp && history.state) return this.#catchUp();
    this.#isCatchingUp = false;
    const places = history.state?.places;
    const link = location.hash || undefined;
    // A link that was put in the address bar has made an entry on top of the game's.
    if (!places) history.replaceState({ places: [...this.#wanted.places, ""] }, "");
    this.#onVisit(places, link);
  }

  /** @param {KeyboardEvent} event */
  #keepKey(event) {
    if (document.querySelector("dialog[open], #cover:not([hidden])")) return;
    // A keyboard without Latin letters gives shortcuts by their places.
    const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "")).toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    const isOurs = isShortcut ? [...SHORTCUTS].includes(letter) : this.#isClaimed(event);
    if (isOurs) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #isClaimed({ key, code, altKey }) {
    if (key === "Alt") return this.claimedKeys.includes(code);
    return /^F\d+$/.test(key) && !altKey && this.claimedKeys.includes(key);
  }
}

export function siteAddress() {
  return location.origin + location.pathname;
}

/**
 * Browsers refuse the clipboard to a site on plain HTTP, and may to any. The player is then shown the link.
 * @param {string} link
 */
export async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(link);
  } catch (cause) {
    const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#link"));
    const field = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
    field.value = link;
    dialog.onclose = () => document.querySelector("canvas")?.focus();
    dialog.showModal();
    field.select();
    throw new Error("the browser refused the clipboard", { cause });
  }
}
