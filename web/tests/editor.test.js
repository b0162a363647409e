import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { scratchFolder, yard } from "./support/files.js";
import { useSite } from "./support/game.js";

const openTab = useSite();

/** A level of 2.2 MB, nearly all of it one picture. */
function noisyLevel() {
  const [width, height] = [1584, 350];
  const word = (/** @type {number} */ number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  const chunk = (/** @type {string} */ kind, /** @type {Buffer} */ data) => {
    const body = Buffer.concat([Buffer.from(kind), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const rows = Array.from({ length: height }, () => Buffer.concat([Buffer.alloc(1), randomBytes(3 * width)]));
  const png = Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.concat(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
  return `version = 1\ntitle = "Noisy"\nterrain = [{ png = "${png.toString("base64")}", at = [0, 120] }]\n`;
}

test("what is drawn in the editor outlasts a reload, and is downloaded", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.press("Editor", "Rectangle");
  const [, x, y] = await tab.settled("Canvas");
  await tab.page.mouse.move(x - 60, y);
  await tab.page.mouse.down();
  await tab.page.mouse.move(x + 60, y + 40, { steps: 4 });
  await tab.settled("Canvas");
  await tab.page.mouse.up();
  await tab.page.waitForFunction(() => {
    const drafts = Object.entries(localStorage).filter(([name]) => name.startsWith("lemmus/drafts/"));
    return drafts.some(([, text]) => text.includes("rect = ["));
  });

  await tab.visit();
  const download = tab.page.waitForEvent("download");
  await tab.press("Editor", "Menu", "Download");
  assert.match(readFileSync(await (await download).path(), "utf8"), /rect = \[/);
  assert.deepEqual(tab.errors, []);
});

test("an old draft of over 4 MB comes back, and leaves room for others", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  const level = noisyLevel();
  const draft = `id = "1"\ntitle = "Noisy"\noriginal = '''\n${level}'''\nlevel = '''\n${level}lemmings = 3\n'''\n`;
  const file = `version = 1\n[[drafts]]\n${draft}`;
  await tab.page.evaluate((text) => localStorage.setItem("lemmus/drafts.toml", text), file);
  await tab.press("Editor");
  await tab.find(/"Noisy" is back/);
  await tab.drop(yard(context, "digger = 1"));
  await tab.find(/"Noisy" is kept/);
  await tab.press("Lemmings: more", "Back");
  await tab.find(/"Yard" is kept/);

  await tab.visit();
  await tab.press("Editor");
  await tab.find(/"Yard" is back/);
  await tab.press("Menu", "Other drafts");
  await tab.find(/^Noisy, /);
  assert.deepEqual(tab.errors, []);
});

test("a playtest's win outlasts a reload on the result, and is in the download", async (context) => {
  const [tab, path] = [await openTab(context), join(scratchFolder(context), "stroll.toml")];
  const things = "terrain = [{ rect = [0, 120, 320, 40] }]\nobjects = [{ hatch = [60, 90] }, { exit = [80, 120] }]";
  writeFileSync(path, `version = 1\nlemmings = 1\n${things}\n`);
  await tab.visit();
  await tab.press("Editor");
  await tab.find("Canvas");
  await tab.drop(path);
  await tab.settled("Canvas");
  await tab.press("Playtest");
  await tab.find(/^Saved 1 of/);

  await tab.visit();
  const download = tab.page.waitForEvent("download");
  await tab.press("Editor", "Save");
  await (await download).saveAs(path);
  const elsewhere = await openTab(context);
  await elsewhere.visit();
  await elsewhere.press("Editor");
  await elsewhere.find("No solution yet");
  await elsewhere.drop(path);
  await elsewhere.find("Solution wins: 1 saved");
  assert.deepEqual([...tab.errors, ...elsewhere.errors], []);
});

test("the editor solves a level in a worker, and looks for backroutes", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.press("Editor");
  await tab.find("Canvas");
  await tab.drop(yard(context, "digger = 1"));
  await tab.press("Check", "Solve");
  await tab.find("Solved with 1 digger.");
  await tab.press("Find backroutes", "Stop searching");
  await tab.find(/^No backroute was found/);
  assert.deepEqual(tab.errors, []);
});
