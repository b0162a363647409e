import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { yard } from "./support/files.js";
import { useSite } from "./support/game.js";

const openTab = useSite();

/**
 * Wins a short level, and stops at its result.
 * @param {import("node:test").TestContext} context
 * @param {import("./support/game.js").Tab} tab
 */
async function win(context, tab) {
  await tab.visit();
  await tab.drop(yard(context, "digger = 1"));
  await tab.press("Start");
  await tab.winByDigging();
}

/**
 * Has the browser decode a video. It runs in the page.
 * @param {string} base64
 */
async function measure(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const video = Object.assign(document.createElement("video"), { src: URL.createObjectURL(new Blob([bytes])) });
  await new Promise((resolve, reject) => Object.assign(video, { onloadeddata: resolve, onerror: reject }));
  const sound = await new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.buffer);
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(320, 180).getContext("2d"));
  const pictures = [];
  for (const currentTime of [1, sound.duration - 1]) {
    await new Promise((resolve) => Object.assign(video, { onseeked: resolve, currentTime }));
    canvas.drawImage(video, 0, 0, 320, 180);
    pictures.push(canvas.getImageData(0, 0, 320, 180).data);
  }
  const [first, last] = pictures;
  return {
    seconds: sound.duration,
    loudness: sound.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0),
    width: video.videoWidth,
    changes: first.filter((value, index) => Math.abs(value - last[index]) > 40).length,
  };
}

test("a win is recorded as a moving picture with sound, as long as the replay", async (context) => {
  const tab = await openTab(context);
  await win(context, tab);
  const download = tab.page.waitForEvent("download", { timeout: 300_000 });
  await tab.press("Save video");
  const file = await download;
  assert.match(file.suggestedFilename(), /^yard\.(mp4|webm)$/);
  const [words] = await tab.find(/^The video is ready/);
  const [minutes, seconds] = (words.match(/\d+/g) ?? []).map(Number);

  const video = await tab.page.evaluate(measure, readFileSync(await file.path()).toString("base64"));
  assert.ok(Math.abs(video.seconds - (60 * minutes + seconds + 0.5)) < 2, `${video.seconds} s: ${words}`);
  assert.ok(video.width >= 640 && video.loudness > 0.05 && video.changes > 50, JSON.stringify(video));
  await tab.press("Done");
  await tab.find("Watch again");
  assert.deepEqual(tab.errors, []);
});

test("a recording can be cancelled, and a browser that cannot record says so", async (context) => {
  const tab = await openTab(context);
  let downloads = 0;
  tab.page.on("download", () => downloads++);
  await win(context, tab);
  await tab.press("Save video", "Cancel");
  await tab.page.evaluate("void (AudioContext.prototype.resume = () => Promise.reject())");
  await tab.press("Save video");
  await tab.find("This browser records only while it can play sound.");
  await tab.press("Close");
  await tab.page.evaluate("delete globalThis.MediaRecorder");
  await tab.press("Save video");
  await tab.find("This browser cannot record a video.");
  assert.deepEqual([downloads, tab.errors], [0, []]);
});
