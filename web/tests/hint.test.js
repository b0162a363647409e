import assert from "node:assert/strict";
import { test } from "node:test";
import { yard } from "./support/files.js";
import { DESKTOP, useSite } from "./support/game.js";

const openTab = useSite();

test("a hint is found for a level with no stored solution, and wins", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.drop(yard(context, "digger = 1"));
  await tab.press("Start", "Hint from here");
  await tab.find("This can be won. The next skill is the Digger.");
  await tab.press("Show where");
  await tab.find(/^Give the Digger skill to lemming/);
  await tab.press("Watch it");
  assert.match(await tab.hurryToResult(), /^Saved [2-4] of 4/);
  assert.deepEqual([tab.errors, tab.page.workers()], [[], []]);
});

test("the game plays on while a worker searches, and cancelling ends the worker", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.drop(yard(context, "floater = 3"));
  const started = tab.page.waitForEvent("worker");
  await tab.press("Start", "Hint from here");
  const worker = await started;
  await tab.press("Pause");
  await tab.find(/^Lemming 1 /);
  await tab.find("Looking for a way to win from here...");
  assert.deepEqual(tab.page.workers(), [worker]);
  await Promise.all([worker.waitForEvent("close"), tab.press("Cancel")]);
  assert.deepEqual(tab.errors, []);
});

test("a worker that cannot start is reported", async (context) => {
  const tab = await openTab(context, { ...DESKTOP, serviceWorkers: "block" });
  await tab.page.context().route("**/worker.js", (route) => route.abort());
  await tab.visit();
  await tab.press("Play", "Start", "Hint from here");
  await tab.find("The search failed: the browser could not start a worker.");
});
