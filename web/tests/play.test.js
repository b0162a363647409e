import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, useSite } from "./support/game.js";

const openTab = useSite();

test("the first level is won by clicks, and the win is kept and shared", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  const result = await tab.winFirstLevel();
  await tab.find("Next level");

  await context.test("its replay is downloaded", async () => {
    const download = tab.page.waitForEvent("download");
    await tab.press("Save replay");
    assert.match(readFileSync(await (await download).path(), "utf8"), /^\d+ digger \d+$/m);
  });

  await tab.press("Copy link");
  await tab.find("Link copied.");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());

  await context.test("the progress is there after a reload", async () => {
    await tab.visit();
    await tab.press("Play");
    await tab.find(/^Stroll 2 /);
  });
  assert.deepEqual(tab.errors, []);
  await tab.page.close();

  await context.test("its link plays the same game for someone else", async (context) => {
    const stranger = await openTab(context);
    await stranger.visit(link);
    assert.equal(await stranger.hurryToResult(), result);
  });
});

test("the first level is won by touch on a phone", async (context) => {
  const tab = await openTab(context, PHONE);
  await tab.visit();
  await tab.winFirstLevel();
  await tab.find("Next level");
  assert.deepEqual(tab.errors, []);
});

test("fingers drag and pinch the level, not the page", async (context) => {
  const tab = await openTab(context, PHONE);
  await tab.visit();
  await tab.press("Play", "Start");
  await tab.find(/^Lemming \d+ walker/);
  await tab.press("Pause");
  const session = await tab.page.context().newCDPSession(tab.page);
  const [, x, y] = await tab.find("Level");
  /** @param {(travel: number) => number[]} offsets Each finger's distance to the right of the level's middle. */
  const slide = async (offsets) => {
    for (const travel of [0, 10, 20, 30, 40]) {
      const touchPoints = offsets(travel).map((offset, id) => ({ x: x + offset, y, id }));
      await session.send("Input.dispatchTouchEvent", { type: travel ? "touchMove" : "touchStart", touchPoints });
      await tab.settled(/^Lemming 0 /);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return tab.settled(/^Lemming 0 /);
  };

  const [, startX, startY] = await tab.settled(/^Lemming 0 /);
  const [, pinchedX, pinchedY] = await slide((travel) => [-100 - travel, 100 + travel]);
  assert.ok(Math.hypot(pinchedX - x, pinchedY - y) > 1.2 * Math.hypot(startX - x, startY - y));
  const towardsMiddle = Math.sign(x - pinchedX);
  const [, draggedX] = await slide((travel) => [towardsMiddle * travel]);
  assert.ok(towardsMiddle * (draggedX - pinchedX) > 20);
  assert.equal(await tab.page.evaluate(() => visualViewport?.scale), 1);
});

test("music plays after the first click, and the device rests once it is muted", async (context) => {
  const tab = await openTab(context);
  await tab.page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "destination", {
      get() {
        Reflect.set(globalThis, "analyser", new AnalyserNode(this));
        return Reflect.get(globalThis, "analyser");
      },
    });
  });
  await tab.visit();
  await tab.page.mouse.click(5, 5);
  await tab.page.waitForFunction(() => {
    const samples = new Float32Array(2048);
    Reflect.get(globalThis, "analyser")?.getFloatTimeDomainData(samples);
    return Math.max(...samples) > 0.03;
  });
  await tab.press("Settings", "Mute");
  await tab.page.waitForFunction(() => Reflect.get(globalThis, "analyser").context.state === "suspended");
});
