import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./support/game.js";

const openTab = useSite();

test("a lesson shows what a lemming probed, and what the other order of turns does", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.press("Lessons", "Over the Crater");
  await tab.find("Now: Faller at x 110, y 104, facing right");
  await tab.find("x 110, y 100 to 103: air");
  await tab.press("Swap order");
  await tab.find(/^Now: Faller at x 109, y 107/);
  assert.deepEqual(tab.errors, []);
});
