// Opens the built site in tabs of Chromium.

import { after, before } from "node:test";
import { collectErrors, launchChromium } from "./browser.js";
import { INSPECTOR, Player } from "./player.js";
import { serveSite } from "./server.js";
import { PATIENCE_MILLISECONDS } from "./waiting.js";

/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @type {Device} */
export const DESKTOP = { viewport: { width: 960, height: 540 } };
/** @type {Device} */
export const PHONE = { viewport: { width: 390, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Starts a browser and a server for a file's tests. Returns a function that gives a test a tab in a new profile. */
export function useSite() {
  /** @type {import("playwright-core").Browser} */
  let browser;
  /** @type {Awaited<ReturnType<typeof serveSite>>} */
  let server;
  before(async () => {
    [browser, server] = await Promise.all([launchChromium(), serveSite()]);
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
    await profile.addInitScript(INSPECTOR);
    return new Tab(await profile.newPage(), server.url, device.hasTouch ?? false);
  };
}

/** Gives a search ten times its time, so that a slow machine finds what a fast one does. */
function slowClock() {
  const now = performance.now.bind(performance);
  const start = now();
  performance.now = () => start + (now() - start) / 10;
}

export class Tab extends Player {
  /**
   * @param {import("playwright-core").Page} page
   * @param {string} url
   * @param {boolean} hasTouch
   */
  constructor(page, url, hasTouch) {
    /** @type {import("./player.js").Controls} */
    const controls = {
      go: (address) => page.goto(address),
      reload: () => page.reload(),
      evaluate: (expression) => page.evaluate(expression),
      click: (x, y) => (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y)),
    };
    super(controls, url, collectErrors(page));
    this.page = page;
    this.hasTouch = hasTouch;
    // A worker that has ended already needs no more time.
    page.on("worker", (worker) => worker.evaluate(slowClock).catch(() => {}));
  }

  /** Another tab in the same profile. */
  async sibling() {
    return new Tab(await this.page.context().newPage(), this.url, this.hasTouch);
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
