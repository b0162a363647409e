import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { packFolder, solutions } from "./support/files.js";
import { useSite } from "./support/game.js";

const openTab = useSite();

test("a dropped folder gets a title that outlasts a reload, and is published as a zip", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.drop(packFolder(context, "First"));
  await tab.press("Added 1 level.", "Pack");
  await tab.find("First: No solution");
  await tab.press("Title");
  await tab.page.keyboard.press("End");
  await tab.page.keyboard.type("ed");

  const download = tab.page.waitForEvent("download");
  await tab.press("Publish", "Save as a zip");
  const manifest = execFileSync("unzip", ["-p", await (await download).path(), "lemmus-pack.toml"]).toString();
  assert.match(manifest, /^title = "packed"$/m);

  await tab.press("Back");
  await tab.find("packed");
  // The old copy is forgotten only once the new one is stored.
  await tab.untilStoredGames(1);
  await tab.visit();
  await tab.press("Levels");
  await tab.find("packed");
  assert.equal((await tab.widgets()).filter(([name]) => /^pack/.test(name)).length, 1);
  assert.deepEqual(tab.errors, []);
});

test("replays that are dropped on the records are imported, and the solver beats one", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.press("Levels", "Records");
  await tab.find("Import");
  await tab.drop(...solutions().slice(0, 2));
  await tab.find("2 of 2 replays won. You have new records on 2 levels.");
  await tab.press("Down to Earth", "Be quicker");
  await tab.find("Watch the solver's: Least time");
  assert.deepEqual(tab.errors, []);
});
