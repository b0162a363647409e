// Builds and serves the parade, and opens pages that use it.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { collectErrors, launchChromium } from "../support/browser.js";
import { ROOT, TARGET, serve } from "../support/server.js";

/** Where `cargo xtask parade --package` writes. */
export const BUILT = join(TARGET, "parade");

export async function startParade() {
  // XTASK names one that is built already, which saves cargo from building it again with other features.
  const [program, ...lead] = process.env.XTASK ? [process.env.XTASK] : ["cargo", "xtask"];
  execFileSync(program, [...lead, "parade", "--package"], { cwd: ROOT, stdio: ["ignore", "ignore", "inherit"] });
  const [server, browser] = await Promise.all([serve(BUILT), launchChromium()]);
  return {
    browser,
    url: server.url,
    stop: () => Promise.all([browser.close(), server.close()]),

    /**
     * Opens a page with this body, and waits for its parade, if it has one.
     * @param {string} body
     * @param {{ query?: string } & import("playwright-core").BrowserContextOptions} [options]
     */
    async open(body, { query = "", ...options } = {}) {
      const page = await browser.newPage({ viewport: { width: 400, height: 300 }, ...options });
      const errors = collectErrors(page);
      const head = `<!doctype html><link rel="icon" href="data:,"><script src="package/lemmus-parade.js"></script>`;
      await page.route("**/page.html*", (route) =>
        route.fulfill({ contentType: "text/html; charset=utf-8", body: `${head}<body style="margin: 0">${body}` }),
      );
      await page.goto(`${server.url}page.html${query}`);
      await page.evaluate(() => document.querySelector("lemmus-parade")?.ready);
      return { page, errors, parade: drive(page) };
    },
  };
}

/**
 * Serves a sprite of one frame at `art/NAME`. Each letter of the drawing is a colour, and `.` is nothing.
 * @param {string} name
 * @param {string[]} rows
 * @param {object} [metadata]
 */
export function writeSprite(name, rows, metadata) {
  const runs = rows.flatMap((row, y) => [...row.matchAll(/(\w)\1*/g)].map((run) => [run[1], run.index, run[0].length, y]));
  const colours = { w: "#ffffff", r: "#ff0000", b: "#0000ff" };
  const folder = join(BUILT, "art", name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "regular.json.gz"), gzipSync(JSON.stringify([runs])));
  const whole = { version: 1, width: rows[0].length, height: rows.length, colours, ...metadata };
  writeFileSync(join(folder, "metadata.json"), JSON.stringify(whole));
}

/** @typedef {import("../../../crates/makers/parade/assets/lemmus-parade.js").LemmusParade} Parade */

/** @param {import("playwright-core").Page} page */
function drive(page) {
  const [element, canvas] = [page.locator("lemmus-parade"), page.locator("lemmus-parade canvas")];
  return {
    count: () => element.evaluate((/** @type {Parade} */ parade) => parade.count),

    /** @param {number} ticks */
    step: (ticks) => element.evaluate((/** @type {Parade} */ parade, ticks) => parade.step(ticks), ticks),

    /** @param {Record<string, string>} attributes */
    set: (attributes) =>
      element.evaluate((/** @type {Parade} */ parade, attributes) => {
        for (const [name, value] of Object.entries(attributes)) parade.setAttribute(name, value);
        return parade.ready;
      }, attributes),

    picture: () => canvas.evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL()),

    /** Waits for the picture to change by itself, and fails if it does not. */
    async moves() {
      const watched = await canvas.evaluateHandle((/** @type {HTMLCanvasElement} */ canvas) => {
        const first = canvas.toDataURL();
        return () => canvas.toDataURL() !== first;
      });
      await page.waitForFunction((hasChanged) => hasChanged(), watched, { polling: 100 });
    },

    /** Every pixel that is drawn, in reading order, with its place on the page. */
    async pixels() {
      const text = await canvas.evaluateAll((/** @type {HTMLCanvasElement[]} */ canvases) => {
        const found = [];
        for (const canvas of canvases) {
          const { width, height } = canvas;
          const box = canvas.getBoundingClientRect();
          const words = new DataView(canvas.getContext("2d")?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer());
          for (let index = 0; index < width * height; index++) {
            const [x, y] = [box.left + scrollX + (index % width), box.top + scrollY + Math.floor(index / width)];
            const word = words.getUint32(4 * index);
            if (word) found.push({ x, y, colour: (word >>> 8).toString(16).padStart(6, "0") });
          }
        }
        return JSON.stringify(found);
      });
      return /** @type {{ x: number, y: number, colour: string }[]} */ (JSON.parse(text));
    },

    /** How many times it is drawn in half a second, or in ten frames if that is longer. */
    drawings: () =>
      canvas.evaluate(async (/** @type {HTMLCanvasElement} */ canvas) => {
        const frames = async (/** @type {number} */ count) => {
          for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
        };
        let drawings = 0;
        await frames(4);
        const pen = Object.assign(canvas.getContext("2d") ?? {}, { putImageData: () => drawings++ });
        await Promise.all([frames(10), new Promise((done) => setTimeout(done, 500))]);
        Reflect.deleteProperty(pen, "putImageData");
        return drawings;
      }),
  };
}
