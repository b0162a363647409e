import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./support/game.js";

const openTab = useSite();

test("a win does not overwrite one that another tab has stored meanwhile", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  const other = await tab.sibling();
  await other.page.goto(`${tab.url}manifest.webmanifest`);
  await other.page.evaluate(
    (progress) => localStorage.setItem("lemmus/progress.toml", progress),
    'version = 1\n[levels.0123456789abcdef]\ntitle = "Elsewhere"\nsaved = 3\nskills = 1\nframes = 9\nreplay = "r"\n',
  );
  await other.page.close();
  await tab.winFirstLevel();
  const progress = await tab.page.evaluate(() => localStorage.getItem("lemmus/progress.toml") ?? "");
  assert.deepEqual(progress.match(/(?<=title = ").*(?=")/g), ["Elsewhere", "Down to Earth"]);
});

test("damaged progress is set aside with a message", async (context) => {
  const tab = await openTab(context);
  await tab.page.addInitScript(() => origin === "null" || localStorage.setItem("lemmus/progress.toml", "[[ caf\xe9"));
  await tab.visit();
  await tab.find(/progress\.toml is damaged.*set aside/);
  assert.equal(await tab.page.evaluate(() => localStorage.getItem("lemmus/progress.toml.damaged-1")), "[[ caf\xe9");
});

test("when storage is full, the game says so and plays on", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await tab.press("Settings", "Mute");
  await tab.find(/settings\.toml cannot be saved: the browser's storage for this site is full/);
  assert.deepEqual(tab.errors, []);
});
