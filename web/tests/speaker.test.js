// The page's speaker on its own, fed by made-up streams.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { collectErrors, launchChromium } from "./support/browser.js";

const SOURCE = readFileSync(new URL("../game/speaker.js", import.meta.url), "utf8");
/** Each sample of the tune is its block's number. The first context cannot be made. */
const SET_UP = `
  const Context = AudioContext, start = AudioBufferSourceNode.prototype.start;
  globalThis.tries = 0;
  globalThis.AudioContext = function (options) {
    if (++globalThis.tries === 1) throw new Error("no device");
    return (globalThis.context = new Context(options));
  };
  globalThis.started = [];
  AudioBufferSourceNode.prototype.start = function (when) {
    started.push({ block: this.buffer.getChannelData(1)[0], at: Math.round(when * 48000), length: this.buffer.length });
    start.call(this, when);
  };
  let blocks = 0;
  globalThis.speaker = new Speaker(48000, (length) => new Float32Array(2 * length).fill(blocks++), () => undefined);
  speaker.startTune();`;

const browser = await launchChromium();
after(() => browser.close());

test("a failed device is tried again, blocks join exactly, and a pause skips none", async () => {
  const page = await browser.newPage();
  const errors = collectErrors(page);
  await page.addScriptTag({ content: SOURCE + SET_UP, type: "module" });
  await page.waitForFunction("globalThis.speaker");
  await page.mouse.click(5, 5);
  assert.equal(await page.evaluate("speaker.isAudible"), false);
  await page.mouse.click(5, 5);
  await page.waitForFunction("context.currentTime > 0.5");

  /** @type {{ block: number, at: number, length: number }[]} */
  const before = await page.evaluate("speaker.pauseTune(true), started.splice(0)");
  for (const [index, { block, at, length }] of before.slice(0, 10).entries()) {
    assert.deepEqual([block, at + length], [index, before[index + 1]?.at]);
  }
  /** @type {number} */
  const resumedAt = await page.evaluate("speaker.pauseTune(false), started[0].block");
  assert.ok(resumedAt >= 4 && resumedAt < before.length, `${resumedAt} of ${before.length}`);
  assert.deepEqual(errors, []);
});
