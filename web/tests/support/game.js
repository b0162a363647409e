// Plays the built site as a person would. Widgets and lemmings are found by their names, which the game reports for
// each frame (crates/app/src/web/inspector.rs); all input is real mouse, touch and file input.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before } from "node:test";
import { collectErrors, launchChromium } from "./browser.js";
import { ROOT, serve } from "./server.js";

/** @typedef {[text: string, x: number, y: number]} Widget */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = join(TARGET, "web");
/** @type {Device} */
export const DESKTOP = { viewport: { width: 960, height: 540 } };
/** @type {Device} */
export const PHONE = { viewport: { width: 390, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const PATIENCE_MILLISECONDS = 90_000;

/** Starts a browser and a server for a file's tests. Returns a function that gives a test a tab in a new profile. */
export function useSite() {
  /** @type {import("playwright-core").Browser} */
  let browser;
  /** @type {Awaited<ReturnType<typeof serve>>} */
  let server;
  before(async () => {
    assert.ok(existsSync(SITE), "Build the site first: cargo xtask web");
    [browser, server] = await Promise.all([launchChromium(), serve(SITE)]);
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  /**
   * @param {import("node:test").TestContext} test
   * @param {Device} [device]
   */
  return async (test, device = DESKTOP) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const profile = await browser.newContext({ permissions, ...device });
    test.after(() => profile.close());
    profile.setDefaultTimeout(PATIENCE_MILLISECONDS);
    await profile.addInitScript("globalThis.lemmusInspector = (widgets) => (globalThis.widgets = widgets)");
    return new Tab(await profile.newPage(), server.url, device.hasTouch ?? false);
  };
}

/** Gives a search ten times its time, so that a slow machine finds what a fast one does. */
function slowClock() {
  const now = performance.now.bind(performance);
  const start = now();
  performance.now = () => start + (now() - start) / 10;
}

export class Tab {
  #lastPress = { x: NaN, y: NaN, time: 0 };

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} url
   * @param {boolean} hasTouch
   */
  constructor(page, url, hasTouch) {
    this.page = page;
    this.url = url;
    this.hasTouch = hasTouch;
    this.errors = collectErrors(page);
    // A worker that has ended already needs no more time.
    page.on("worker", (worker) => worker.evaluate(slowClock).catch(() => {}));
  }

  /** Another tab in the same profile. */
  async sibling() {
    return new Tab(await this.page.context().newPage(), this.url, this.hasTouch);
  }

  /** Loads the page afresh, and waits for the game. */
  async visit(address = this.url) {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.find(/./);
  }

  async reload() {
    await this.page.reload();
    await this.find(/./);
  }

  /** @returns {Promise<Widget[]>} */
  widgets() {
    return this.page.evaluate("globalThis.widgets ?? []");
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
      await this.page.waitForTimeout(50);
    }
  }

  /**
   * Waits for a widget to come to rest, as dialogs take a frame or two to find their size.
   * @param {string | RegExp} text
   * @returns {Promise<Widget>}
   */
  async settled(text) {
    const earlier = await this.find(text);
    await this.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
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
    await this.page.evaluate("{ const time = performance.now(); performance.now = () => time; }");
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.page.evaluate("delete performance.now");
    this.#lastPress = { x, y, time: Date.now() };
  }

  /**
   * The game ignores the second half of a double click.
   * @param {number} x
   * @param {number} y
   */
  async #outwaitDoubleClick(x, y) {
    const isSamePlace = Math.hypot(x - this.#lastPress.x, y - this.#lastPress.y) < 20;
    if (isSamePlace) await this.page.waitForTimeout(Math.max(0, this.#lastPress.time + 700 - Date.now()));
  }

  /** From the title screen to the first level, paused with a lemming on its feet. */
  async startPaused() {
    await this.press("Play", "Start");
    await this.find(/^Lemming \d+ walker/);
    await this.press("Pause");
  }

  /** From the title screen to the result of the first level, where digging anywhere wins. */
  async winFirstLevel() {
    await this.startPaused();
    await this.press("Digger", /^Lemming \d+ walker/);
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

  /**
   * Picks a file, from the title screen.
   * @param {string} name
   * @param {Buffer} buffer
   */
  async pick(name, buffer) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Add games", /^Pick a zip/);
    await (await chooser).setFiles({ name, buffer, mimeType: "application/octet-stream" });
  }

  /**
   * Drags files or folders onto the page.
   * @param {string[]} paths
   */
  async drop(...paths) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  }
}
