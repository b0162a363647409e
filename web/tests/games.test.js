import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { packFolder } from "./support/files.js";
import { useSite } from "./support/game.js";

const openTab = useSite();

/**
 * The names of the levels that a search finds after a reload.
 * @param {import("./support/game.js").Tab} tab
 * @param {string} last
 */
async function packsAfterReload(tab, last) {
  await tab.visit();
  await tab.press("Levels", "Search");
  await tab.page.keyboard.type("easy");
  await tab.settled(last);
  return (await tab.widgets()).map(([name]) => name).filter((name) => /^(First|Other)$/.test(name)).sort();
}

test("a dropped folder and a picked one of the same name and size are two games", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.drop(packFolder(context, "First"));
  await tab.press("Added 1 level.");
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.press("Add games", "Pick a folder");
  await (await chooser).setFiles(packFolder(context, "Other"));
  await tab.find("Other");
  await tab.find("Added 1 level.");
  assert.deepEqual(await packsAfterReload(tab, "Other"), ["First", "Other"]);
  assert.deepEqual(tab.errors, []);
});

test("a game that was not stored, or that another tab forgot, is stored when it is added again", async (context) => {
  const [tab, folder] = [await openTab(context), packFolder(context, "First")];
  await tab.visit();
  await tab.page.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await tab.drop(folder);
  await tab.find(/^pack.zip can be played now, but will not be remembered: the browser's storage .* is full/);
  await tab.page.evaluate("delete indexedDB.open");
  await tab.drop(folder);
  await tab.press("Added 1 level.");

  const other = await tab.sibling();
  await other.visit();
  await other.press("Add games", "Forget");
  await other.find("Bring back");
  await other.page.close();
  await tab.drop(folder);
  await tab.find("Added 1 level.");
  assert.deepEqual(await packsAfterReload(tab, "First"), ["First"]);
});

test("the first win asks for lasting storage, and an export takes it to another browser", async (context) => {
  const tab = await openTab(context);
  let requests = 0;
  await tab.page.exposeFunction("countRequest", () => ++requests);
  await tab.page.addInitScript("if (navigator.storage) navigator.storage.persist = () => countRequest()");
  await tab.visit();
  await tab.page.keyboard.press("m");
  await tab.find("Sound off");
  assert.equal(requests, 0);
  await tab.winFirstLevel();
  assert.equal(requests, 1);
  await tab.drop(packFolder(context, "First"));
  await tab.find("Added 1 level.");

  await tab.visit();
  await tab.press("Settings");
  await tab.page.mouse.wheel(0, 1000);
  const download = tab.page.waitForEvent("download");
  await tab.press("Export");
  const backup = readFileSync(await (await download).path());
  await tab.page.close();

  const elsewhere = await openTab(context);
  await elsewhere.visit();
  await elsewhere.pick("lemmus-backup.zip", backup);
  await elsewhere.find(/^Imported .* and better results/);
  await elsewhere.find("Added 1 level.");
  assert.deepEqual(await packsAfterReload(elsewhere, "First"), ["First"]);
  await elsewhere.visit();
  await elsewhere.press("Play");
  await elsewhere.find(/^Stroll 2 /);
});
