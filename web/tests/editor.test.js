import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { scratchFolder, yard } from "./support/files.js";
import { useSite } from "./support/game.js";
import { PROGRAM } from "./support/traces.js";

const openTab = useSite();

/**
 * @param {number} width
 * @param {number} height
 */
function noisyPng(width, height) {
  const word = (/** @type {number} */ number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  const chunk = (/** @type {string} */ kind, /** @type {Buffer} */ data) => {
    const body = Buffer.concat([Buffer.from(kind), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const rows = Array.from({ length: height }, () => Buffer.concat([Buffer.alloc(1), randomBytes(3 * width)]));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.concat(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** A level of 2.2 MB, nearly all of it one picture. */
function noisyLevel() {
  const png = noisyPng(1584, 350).toString("base64");
  return `version = 1\ntitle = "Noisy"\nterrain = [{ png = "${png}", at = [0, 120] }]\n`;
}

/**
 * Returns the path of a tiny game that is laid out as Lix is.
 * @param {import("node:test").TestContext} test
 */
function madeUpLix(test) {
  const folder = join(scratchFolder(test), "game");
  const sheets = ["lixrecol", "lixsprites", "implode", "explode", "skillsinpanel"];
  const pictures = ["images/door.H", "images/goal.G", ...sheets.map((name) => `data/images/${name}`)];
  const files = Object.fromEntries(pictures.map((name) => [`${name}.png`, noisyPng(32, 32)]));
  files["images/brick.png"] = noisyPng(32, 16);
  files["levels/stroll.txt"] = Buffer.from("$ENGLISH Stroll\n#SIZE_X 320\n:door.H: 0 0\n:goal.G: 99 0\n");
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

test("a Lix level is built from nothing, won and saved, and the program verifies its replay", async (context) => {
  const [tab, game, folder] = [await openTab(context), madeUpLix(context), scratchFolder(context)];
  await tab.visit();
  await tab.drop(game);
  await tab.press("Added 1 level.");
  await tab.visit();
  await tab.press("Editor", "Menu", "New level", "For Lix", "Tiles", "Brick");

  // The whole level shows, with a pixel to a point. Those who are not dug for walk off the end of the upper floor.
  const [, x, y] = await tab.settled("Canvas");
  for (const [right, depth] of [[280, 0], [220, 64]]) {
    await tab.page.mouse.move(x - 280, y + depth);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x + right, y + depth, { steps: 4 });
    await tab.settled("Canvas");
    await tab.page.mouse.up();
  }
  for (const [tool, across, down] of /** @type {const} */ ([["Hatch", -260, -60], ["Exit", 200, 56]])) {
    await tab.press(tool);
    await tab.settled("Canvas");
    await tab.pressAt(x + across, y + down);
  }
  await tab.press("Level");
  const [, panel] = await tab.settled("Title");
  while ((await tab.settled("Diggers: more"))[2] > 480) {
    await tab.page.mouse.move(panel - 100, 300);
    await tab.page.mouse.wheel(0, 100);
    await tab.page.waitForTimeout(300);
  }
  await tab.press("Diggers: more", "Playtest");
  await tab.find(/^Lemming 0 walker/);
  await tab.press("Pause", "Digger", /^Lemming 0 walker/);
  await tab.find(/^Lemming 0 digger/);
  await tab.press("Pause");
  assert.match(await tab.hurryToResult(), /^Saved ([5-9]|10) of/);
  await tab.press("Done");
  await tab.find(/^Solution wins/);

  const paths = [];
  for (const buttons of [["Save"], ["Menu", "Export solution"]]) {
    const started = tab.page.waitForEvent("download");
    await tab.press(...buttons);
    const download = await started;
    paths.push(join(folder, download.suggestedFilename()));
    await download.saveAs(paths[paths.length - 1]);
  }
  const report = execFileSync(PROGRAM, ["verify", paths[1], "--level", paths[0], "--data", game, "--json"]);
  assert.match(String(report), /"skills": ?1\b/);
  assert.deepEqual(tab.errors, []);
});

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
  await tab.press("Width: more", "Back");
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
