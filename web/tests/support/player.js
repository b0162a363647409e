// Plays the game as a person would, in any browser. Widgets and lemmings are found by their names, which the game
// reports for each frame (crates/app/src/web/inspector.rs); all input is real.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MILLISECONDS, eventually } from "./waiting.js";

/** @typedef {[text: string, x: number, y: number]} Widget */

/**
 * @typedef {object} Controls What a browser's own library does for a player.
 * @property {(address: string) => Promise<unknown>} go
 * @property {() => Promise<unknown>} reload
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {(x: number, y: number) => Promise<unknown>} click With the mouse or a finger.
 */

/** A page must run this before the game starts. */
export const INSPECTOR = "globalThis.lemmusInspector = (widgets) => (globalThis.widgets = widgets);";

/** It runs in the page. */
async function countStoredGames() {
  const { loadGames } = await import(new URL("games.js", [...document.scripts].find(({ src }) => src)?.src).href);
  return (await loadGames()).games.length;
}

export class Player {
  #lastPress = { x: NaN, y: NaN, time: 0 };

  /**
   * @param {Controls} controls
   * @param {string} url The site's address.
   * @param {string[]} errors Gathers the page's errors.
   */
  constructor(controls, url, errors) {
    this.controls = controls;
    this.url = url;
    this.errors = errors;
  }

  /** Loads the page afresh, and waits for the game. */
  async visit(address = this.url) {
    await this.controls.go("about:blank");
    await this.controls.go(address);
    await this.find(/./);
  }

  async reload() {
    await this.controls.reload();
    await this.find(/./);
  }

  /** @returns {Promise<Widget[]>} */
  widgets() {
    return this.controls.evaluate("globalThis.widgets ?? []");
  }

  /**
   * Waits for a widget with this text.
   * @param {string | RegExp} text
   * @returns {Promise<Widget>}
   */
  async find(text) {
    const isIt = (/** @type {Widget} */ [name]) => (typeof text === "string" ? name === text : text.test(name));
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    for (;;) {
      const widgets = await this.widgets();
      const widget = widgets.find(isIt);
      if (widget) return widget;
      const names = widgets.map(([name]) => name);
      assert.ok(Date.now() < deadline && !this.errors.length, `no ${text} among ${names.join(" | ")} ${this.errors}`);
      await sleep(50);
    }
  }

  /**
   * Waits for a widget to come to rest, as dialogs take a frame or two to find their size.
   * @param {string | RegExp} text
   * @returns {Promise<Widget>}
   */
  async settled(text) {
    const earlier = await this.find(text);
    await this.controls.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    const later = await this.find(text);
    return String(earlier) === String(later) ? later : this.settled(text);
  }

  /**
   * Clicks or taps each in turn.
   * @param {(string | RegExp)[]} texts
   */
  async press(...texts) {
    for (const text of texts) {
      const [, x, y] = await this.settled(text);
      await this.#outwaitDoubleClick(x, y);
      await this.pressAt(x, y);
    }
  }

  /**
   * The page's clock stands still meanwhile, or a busy machine could stretch the press until it is no click.
   * @param {number} x
   * @param {number} y
   */
  async pressAt(x, y) {
    await this.controls.evaluate("((time) => void (performance.now = () => time))(performance.now())");
    await this.controls.click(x, y);
    await this.controls.evaluate("delete performance.now");
    this.#lastPress = { x, y, time: Date.now() };
  }

  /**
   * The game ignores the second half of a double click.
   * @param {number} x
   * @param {number} y
   */
  async #outwaitDoubleClick(x, y) {
    const isSamePlace = Math.hypot(x - this.#lastPress.x, y - this.#lastPress.y) < 20;
    if (isSamePlace) await sleep(Math.max(0, this.#lastPress.time + 700 - Date.now()));
  }

  /**
   * Games are stored in the background, and leaving the page too soon would lose one.
   * @param {number} count
   */
  async untilStoredGames(count) {
    await eventually(async () => (await this.controls.evaluate(`(${countStoredGames})()`)) === count);
  }

  /** From the title screen to the result of the first level. */
  async winFirstLevel() {
    await this.press("Play", "Start");
    return this.winByDigging();
  }

  /** From the start of a level where one digger wins, to its result. */
  async winByDigging() {
    await this.find(/^Lemming \d+ walker/);
    await this.press("Pause", "Digger", /^Lemming \d+ walker/);
    await this.find(/^Lemming \d+ digger/);
    await this.press("Pause");
    return this.hurryToResult();
  }

  /** Returns the result's line of numbers. */
  async hurryToResult() {
    await this.press("Fast forward", "Very fast forward");
    const [numbers] = await this.find(/^Saved \d+ of/);
    return numbers;
  }
}
