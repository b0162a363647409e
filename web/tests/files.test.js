import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder, solutions } from "./support/files.js";
import { useSite } from "./support/game.js";
import { assertSameTraces } from "./support/traces.js";

const openTab = useSite();

test("the campaign's solutions run exactly as they do natively", async (context) => {
  await assertSameTraces(await openTab(context), solutions().filter((_, index) => index % 4 === 3));
});

test("wrong files and broken links get a message", async (context) => {
  const tab = await openTab(context);
  await tab.visit(`${tab.url}#replay=1.eNrLSc3NLS1WKEot`);
  await tab.press(/link cannot be opened.*damaged or was cut short/);
  await tab.page.goto(`${tab.url}#replay=3.abc`);
  await tab.press(/newer version of Lemmus/);

  const folder = scratchFolder(context);
  await tab.drop(folder);
  await tab.press(/no .* levels were found/);
  for (const [name, size] of Object.entries({ "holiday.jpg": 100, "cut.zip": 100, "film.zip": 2 ** 32 })) {
    writeFileSync(join(folder, name), "PK");
    truncateSync(join(folder, name), size);
    await tab.drop(join(folder, name));
    await tab.press(new RegExp(`^${name}`));
  }
  await tab.press("Play", "Start");
  assert.deepEqual(tab.errors, []);
});
