// Compares the rules in WebAssembly with the native ones, frame by frame.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { TARGET } from "./server.js";

export const PROGRAM = process.env.LEMMUS ?? join(TARGET, "debug/lemmus");

/**
 * @param {import("./game.js").Tab} tab
 * @param {string[]} replays
 * @param {string} [zip] Their game, unless they are of the campaign.
 */
export async function assertSameTraces(tab, replays, zip) {
  assert.notEqual(replays.length, 0);
  await tab.visit();
  // A still screen leaves the processor to the comparison.
  await tab.press("Help");
  // Files cross into the page far quicker through an input than as arguments.
  await tab.page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<input id=files type=file multiple>"));
  for (const replay of replays) {
    await tab.page.setInputFiles("#files", zip ? [replay, zip] : [replay]);
    const data = zip ? ["--data", zip] : [];
    const native = execFileSync(PROGRAM, ["trace", replay, ...data], { encoding: "utf8", maxBuffer: 2 ** 28 });
    assert.ok((await tab.page.evaluate(traceInPage)) === native, `${replay} runs differently`);
  }
}

async function traceInPage() {
  const { trace } = await import(new URL("lemmus.js", document.scripts[0].src).href);
  const [replay, zip = new Blob()] = /** @type {HTMLInputElement} */ (document.querySelector("#files")).files ?? [];
  const inputs = await Promise.all([replay, zip].map(async (file) => new Uint8Array(await file.arrayBuffer())));
  return new TextDecoder().decode(trace(...inputs));
}
