// The CPU time of a tick at 1280x720, over all of Chromium's processes: `node tests/parade/benchmark.js`.
// The element is measured beside a page that gives each lemming its own canvas, with the same sprites and scales.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT, startParade } from "./support.js";

/** @typedef {import("../../../crates/makers/parade/assets/element/sprites.js").Sprite} Sprite */

const viewport = { width: 1280, height: 720 };
const site = await startParade();
const system = await site.browser.newBrowserCDPSession();

async function cpuMilliseconds() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/**
 * Each tick waits for a frame, so that layout, painting and compositing count.
 * @param {import("playwright-core").Page} page
 * @param {import("playwright-core").JSHandle<() => void>} tick
 * @param {number} ticks
 */
async function measure(page, tick, ticks) {
  /** @param {number} ticks */
  const run = (ticks) =>
    tick.evaluate(async (tick, ticks) => {
      for (let done = 0; done < ticks; done++) {
        tick();
        await new Promise(requestAnimationFrame);
      }
      await new Promise(requestAnimationFrame);
    }, ticks);
  await run(Math.ceil(ticks / 4));
  const start = await cpuMilliseconds();
  await run(ticks);
  const cost = ((await cpuMilliseconds()) - start) / ticks;
  await page.context().close();
  return cost;
}

/** @param {number} lemmings */
async function measureElement(lemmings) {
  const { page } = await site.open(`<lemmus-parade lemmings="${lemmings}" speed="0" seed="1"></lemmus-parade>`, { viewport });
  return measure(page, await page.evaluateHandle(() => () => document.querySelector("lemmus-parade")?.step()), 100);
}

/**
 * Runs in the page, and returns its tick: move each canvas, clear it, and fill a rectangle for each run.
 * @param {{ lemmings: number, sprites: Sprite[] }} settings
 */
function canvasForEach({ lemmings, sprites }) {
  const below = (/** @type {number} */ limit) => Math.floor(Math.random() * limit);
  const crowd = Array.from({ length: lemmings }, () => {
    // As in the element, there are six walkers for each of any other kind.
    const { frames, metadata } = sprites[Math.max(below(sprites.length + 5) - 5, 0)];
    const [scale, hue] = [2 + below(4), below(360)];
    const canvas = document.body.appendChild(document.createElement("canvas"));
    Object.assign(canvas, { width: metadata.width * scale, height: metadata.height * scale });
    Object.assign(canvas.style, { position: "fixed", zIndex: scale });
    const parts = ["sk", "hr", "cl", "um", "dt", "sc"];
    const outfit = Object.fromEntries(parts.map((part, index) => [part, `hsl(${hue + 120 * index} 100% 40%)`]));
    return { canvas, frames, metadata, scale, outfit, frame: 0, x: below(innerWidth), y: below(innerHeight) };
  });
  return () => {
    for (const lemming of crowd) {
      const { canvas, frames, metadata, scale, outfit } = lemming;
      lemming.frame = (lemming.frame + 1) % frames.length;
      const distance = scale * (metadata.stepsPerFrame?.[lemming.frame] ?? 1);
      if (metadata.orientation === "vertical") lemming.y = (lemming.y + distance) % innerHeight;
      else lemming.x = (lemming.x + distance) % innerWidth;
      Object.assign(canvas.style, { left: `${lemming.x}px`, top: `${lemming.y}px` });
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      pen.clearRect(0, 0, canvas.width, canvas.height);
      for (const [symbol, x, length, y] of frames[lemming.frame]) {
        pen.fillStyle = outfit[symbol];
        pen.fillRect(x * scale, y * scale, length * scale, scale);
      }
    }
  };
}

/** @param {number} lemmings */
async function measureCanvasForEach(lemmings) {
  const script = readFileSync(join(BUILT, "package/lemmus-parade.js"), "utf8");
  const sprites = [...script.matchAll(/^\{"name":.*\}/gm)].map(([json]) => JSON.parse(json));
  const { page } = await site.open("", { viewport });
  const marching = sprites.filter(({ name }) => name !== "climber");
  return measure(page, await page.evaluateHandle(canvasForEach, { lemmings, sprites: marching }), 8);
}

try {
  const [ours, theirs] = [await measureElement(5000), await measureCanvasForEach(5000)];
  console.log(`5000 lemmings, a canvas each: ${theirs.toFixed(0)} ms a tick`);
  console.log(`5000 lemmings, the element: ${ours.toFixed(1)} ms a tick, ${(theirs / ours).toFixed(0)} times less`);
  console.log(`100000 lemmings, the element: ${(await measureElement(100_000)).toFixed(1)} ms a tick`);
} finally {
  await site.stop();
}
