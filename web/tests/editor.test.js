import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { yard } from "./support/files.js";
import { useSite } from "./support/game.js";

const openTab = useSite();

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
