// What a player does most, in Firefox, and in WebKit as Safari's stand-in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { packFolder, zipped } from "../support/files.js";
import { eventually } from "../support/waiting.js";
import { BROWSERS, openWindow } from "../support/webdriver.js";

/** @typedef {import("../support/webdriver.js").DrivenWindow} DrivenWindow */

/**
 * Returns what the game puts on the clipboard, which a page may not read back.
 * @param {DrivenWindow} tab
 * @returns {Promise<string>}
 */
async function copyLink(tab) {
  await tab.session.executeScript(() => {
    const write = navigator.clipboard.writeText.bind(navigator.clipboard);
    navigator.clipboard.writeText = (copied) => write(copied).then(() => void Object.assign(window, { copied }));
  });
  await tab.press("Copy link");
  return eventually(() => tab.controls.evaluate("window.copied"));
}

/** For each parade on the page, how many pixels are drawn and where they lie on average. It runs in the page. */
function surveyParades() {
  return Array.from(document.querySelectorAll("lemmus-parade"), (parade) => {
    const canvas = /** @type {HTMLCanvasElement} */ (parade.shadowRoot?.querySelector("canvas"));
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let [drawn, sum] = [0, 0];
    for (let alpha = 3; alpha < pixels.length; alpha += 4) {
      if (pixels[alpha] > 0) [drawn, sum] = [drawn + 1, sum + alpha];
    }
    return { drawn, middle: sum / (drawn || 1) };
  });
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(name, async (context) => {
    const tab = await openWindow(context, browser);
    context.afterEach(() => assert.deepEqual(tab.errors.splice(0), []));
    let [result, link] = ["", ""];

    await context.test("the first level is won by clicks, and its link is copied", async () => {
      await tab.visit();
      result = await tab.winFirstLevel();
      await tab.find("Next level");
      link = await copyLink(tab);
    });

    await context.test("the win is there after a reload", async () => {
      await tab.reload();
      await tab.visit();
      await tab.press("Play");
      await tab.find(/^Stroll 2 /);
    });

    await context.test("the link plays the same game", async () => {
      await tab.visit(link);
      assert.equal(await tab.hurryToResult(), result);
    });

    await context.test("a zip is added and kept, and a worker finds a hint for its level", async (context) => {
      await tab.visit();
      await tab.pick(zipped(context, packFolder(context, "First")));
      await tab.settled("First");
      await tab.untilStoredGames(1);
      await tab.reload();
      await tab.press("First", "Start", "Hint from here");
      await tab.find("This can be won. The next skill is the Digger.");
    });

    await context.test("the game goes on while the browser refuses to change its history", async () => {
      await tab.visit();
      await tab.session.executeScript(() => {
        try {
          for (let count = 0; count < 150; count++) history.replaceState(history.state, "");
        } catch {
          // WebKit has had enough for ten seconds.
        }
      });
      await tab.press("Settings");
      await tab.find("Mute");
      await eventually(() => tab.controls.evaluate("history.state.places.length === 1"));
    });

    await context.test("the parades of the demo page march and walk", async () => {
      await tab.session.get(`${tab.url}parade/`);
      await tab.controls.evaluate("document.querySelector('.screen').scrollIntoView({ block: 'end' })");
      /** @returns {Promise<ReturnType<typeof surveyParades>>} */
      const survey = () => tab.controls.evaluate(`(${surveyParades})()`);
      for (const index of [0, 1]) {
        const first = await eventually(async () => {
          const parade = (await survey())[index];
          return parade.drawn > 100 && parade;
        });
        await eventually(async () => (await survey())[index].middle !== first.middle);
      }
    });
  });
}
