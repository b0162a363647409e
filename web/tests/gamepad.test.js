import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, useSite } from "./support/game.js";
import { eventually } from "./support/waiting.js";

const openTab = useSite();

/** By their numbers in the standard gamepad. */
const [A, X, Y, RIGHT_BUMPER, RIGHT_TRIGGER, RIGHT] = [0, 2, 3, 5, 7, 15];

/** Runs in the page, and gives it a pad whose buttons are down while they are in `held`. */
function plugInPad() {
  /** @type {number[]} */
  const held = [];
  const pad = () => ({
    mapping: "standard",
    axes: [0.02, -0.03, 0, 0],
    buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: held.includes(index) })),
  });
  Object.assign(globalThis, { held });
  Object.assign(navigator, { getGamepads: () => [null, pad()] });
  dispatchEvent(new Event("gamepadconnected"));
}

/**
 * Presses the buttons together, for two frames.
 * @param {import("./support/game.js").Tab} tab
 * @param {number[]} buttons
 */
async function push(tab, ...buttons) {
  const frames = "await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))";
  await tab.page.evaluate(`(async () => { held.push(${buttons}); ${frames}; held.length = 0; ${frames}; })()`);
}

test("the first level is won with a gamepad that is plugged in late", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.page.evaluate(plugInPad);
  await tab.settled("Play");
  await push(tab, A);
  await tab.settled("Start");
  await push(tab, A);
  await tab.find(/^Lemming \d+ walker/);
  for (const button of [X, RIGHT_BUMPER, RIGHT, A]) await push(tab, button);
  await tab.find(/^Lemming \d+ digger/);
  await push(tab, Y, RIGHT_TRIGGER);
  await tab.find("Next level");
  assert.deepEqual(tab.errors, []);
});

test("the title stands still for a browser that asks for less motion", async (context) => {
  const tab = await openTab(context, { ...DESKTOP, reducedMotion: "reduce" });
  await tab.visit();
  await tab.settled("Play");
  const changes = async () => {
    const before = await tab.page.screenshot();
    await tab.page.waitForTimeout(500);
    return !before.equals(await tab.page.screenshot());
  };
  await tab.page.waitForSelector("#cover", { state: "hidden" });
  assert.equal(await changes(), false);
  await tab.page.emulateMedia({ reducedMotion: "no-preference" });
  await tab.page.mouse.move(5, 5);
  await eventually(changes);
});
