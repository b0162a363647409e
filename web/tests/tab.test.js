import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useSite } from "./support/game.js";
import { ROOT } from "./support/server.js";

const openTab = useSite();

test("Back and Forward move between screens, and Back leaves the site only from the title", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.press("Play", "Start");
  await tab.find("Pause");
  await tab.page.goBack();
  await tab.find("Search");
  await tab.page.goForward();
  await tab.press("Back");
  await tab.find("Search");
  await tab.press("Back");
  await tab.find("Lessons");
  await tab.page.waitForFunction("history.state.places.length === 0");
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
  assert.deepEqual(tab.errors, []);
});

test("a reload comes back to where the player was, and to a link only while that is open", async (context) => {
  const link = readFileSync(join(ROOT, "tests/kept/version-1/game/link.txt"), "utf8").trim();
  const tab = await openTab(context);
  await tab.visit(tab.url + link.slice(link.indexOf("#")));
  await tab.find("Pause");
  await tab.reload();
  await tab.find("Pause");
  await tab.page.goBack();
  await tab.press("Back", "Play", "Start");
  await tab.find("Pause");
  assert.equal(tab.page.url(), tab.url);
  await tab.reload();
  await tab.find(/^Stroll 1 /);
  await tab.page.goBack();
  await tab.find("Search");
});

test("the browser does not act on the game's keys, and keeps its others", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.page.evaluate("addEventListener('keydown', (event) => (globalThis.last = event), { capture: true })");
  const keys = { "Control+d": true, "Control+f": true, F1: true, "Control+l": false, "Control+v": false, F6: false };
  for (const [key, isTaken] of Object.entries(keys)) {
    await tab.page.keyboard.press(key);
    assert.equal(await tab.page.evaluate("last.defaultPrevented"), isTaken, key);
  }
});

test("where the clipboard refuses, the link is shown to copy by hand", async (context) => {
  const tab = await openTab(context);
  await tab.page.addInitScript("delete Navigator.prototype.clipboard");
  await tab.visit();
  await tab.press("Play", "Start", "Menu", "Copy link");
  const field = tab.page.getByRole("textbox", { name: /Copy it from here/ });
  assert.ok((await field.inputValue()).startsWith(`${tab.url}#replay=1.`));
  assert.ok(!(await tab.widgets()).some(([name]) => name.includes("copied")));
  await tab.page.getByRole("button", { name: "Close" }).click();
  await tab.page.waitForFunction("document.activeElement.tagName === 'CANVAS'");
  assert.deepEqual(tab.errors, []);
});
