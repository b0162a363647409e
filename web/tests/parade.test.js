import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { startParade, writeSprite } from "./parade/support.js";

const site = await startParade();
after(site.stop);
afterEach(() => Promise.all(site.browser.contexts().map((context) => context.close())));

writeSprite("flag", ["rr.", "wbb"], { stepsPerFrame: [2] });
writeSprite("dot", ["w"]);
writeSprite("drop", ["w"], { orientation: "vertical" });

/** @param {string} attributes */
const still = (attributes) => `<lemmus-parade speed="0" seed="1" ${attributes}></lemmus-parade>`;

test("a lemming is its runs at its scale, and faces the way that it goes", async () => {
  const { parade, errors } = await site.open(still(`lemmings="1" scales="2" sprites="art/flag"`));
  const directions = new Set();
  for (const seed of ["1", "2", "3", "4", "5", "6"]) {
    await parade.set({ seed });
    const before = await parade.pixels();
    await parade.step(1);
    const pixels = await parade.pixels();
    const [left, top] = [Math.min(...pixels.map(({ x }) => x)), pixels[0].y];
    const rows = Array.from({ length: 4 }, () => [..."......"]);
    for (const { x, y, colour } of pixels) rows[y - top][x - left] = { ffffff: "w", ff0000: "r", "0000ff": "b" }[colour] ?? "?";

    const moved = pixels[0].x - before[0].x;
    const facingRight = ["rrrr..", "rrrr..", "wwbbbb", "wwbbbb"].map((row) => [...row]);
    assert.deepEqual(rows, moved > 0 ? facingRight : facingRight.map((row) => row.reverse()));
    directions.add(moved);
  }
  assert.deepEqual(directions, new Set([-4, 4]));
  assert.deepEqual(errors, []);
});

test("the number drawn is the number asked for, and those that leave are replaced", async () => {
  const { parade } = await site.open(still(`lemmings="9" scales="1" sprites="art/drop"`));
  for (const ticks of [0, 1000]) {
    await parade.step(ticks);
    assert.equal((await parade.pixels()).length, 9);
  }
  const asked = await site.open(still(`lemmings="9" scales="1" sprites="art/drop"`), { query: "?lemmings=4" });
  assert.equal((await asked.parade.pixels()).length, 4);
});

test("small lemmings are dimmer, and large ones hide them", async () => {
  const { parade } = await site.open(still(`lemmings="40" scales="6-7" sprites="art/dot"`), {
    viewport: { width: 120, height: 80 },
  });
  const colours = async () => new Set((await parade.pixels()).map(({ colour }) => colour));
  assert.deepEqual(await colours(), new Set(["808080", "ffffff"]));
  await parade.set({ lemmings: "200000" });
  assert.deepEqual(await colours(), new Set(["ffffff"]));
});

test("nonsense falls back and too much is capped", async () => {
  const { parade, errors } = await site.open(still(""), { query: "?lemmings=lots" });
  const counts = { "": 20, many: 20, "-5": 20, NaN: 20, 0: 0, " 7 ": 7, 2.9: 2, "1e99": 200_000, Infinity: 200_000 };
  for (const [lemmings, count] of Object.entries(counts)) {
    await parade.set({ lemmings });
    assert.equal(await parade.count(), count, lemmings);
  }
  await parade.set({ lemmings: "9".repeat(400), scales: "0-99999999", speed: "1e9", seed: "-1", sprites: "" });
  await parade.moves();
  await parade.set({ terrain: "*" });
  await parade.moves();
  assert.deepEqual(errors, []);
});

test("100,000 still animate, and leave the page its turn", async () => {
  const { page, parade } = await site.open(`<input type="checkbox"><lemmus-parade></lemmus-parade>`, {
    query: "?lemmings=100000",
    viewport: { width: 1280, height: 720 },
  });
  assert.equal(await parade.count(), 100_000);
  await parade.moves();
  await page.locator("input").check();
  await parade.moves();
});

test("sprites that cannot be used are reported, and ours take their place", async () => {
  const { page, parade } = await site.open(still(""));
  const ours = await parade.picture();
  /** @type {[object, RegExp][]} */
  const faults = [
    [{ version: 2 }, /newer/],
    [{ width: 1e9 }, /width and height/],
    [{ width: 1 }, /do not fit/],
    [{ stepsPerFrame: [1, 1] }, /a step/],
  ];
  for (const [number, [metadata, message]] of faults.entries()) {
    writeSprite(`bad${number}`, ["ww"], metadata);
    const [warning] = await Promise.all([page.waitForEvent("console"), parade.set({ sprites: `art/bad${number}` })]);
    assert.match(warning.text(), message);
    assert.equal(await parade.picture(), ours);
  }
});

test("it follows the window's size, with whole screen pixels to each of its own", async () => {
  for (const [deviceScaleFactor, density] of [[2, 1], [1.5, 1.5]]) {
    const { page, parade } = await site.open(still(`lemmings="1" scales="2" sprites="art/dot"`), { deviceScaleFactor });
    await page.setViewportSize({ width: 600, height: 200 });
    await page.locator(`canvas[width="${600 * density}"][height="${200 * density}"]`).waitFor();
    assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 0, y: 0, width: 600, height: 200 });
    assert.equal(await page.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).imageRendering), "pixelated");
    assert.equal((await parade.pixels()).length, (2 * density) ** 2);
  }
});

test("clicks go through", async () => {
  const { page } = await site.open(`<input type="checkbox">${still(`lemmings="5000"`)}`);
  await page.mouse.click(10, 10);
  assert.ok(await page.locator("input").isChecked());
});

test("it rests while it is hidden or motion is unwanted", async () => {
  const { page, parade } = await site.open(`<lemmus-parade></lemmus-parade>`, { reducedMotion: "reduce" });
  assert.equal(await parade.drawings(), 0);
  assert.notEqual((await parade.pixels()).length, 0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await parade.moves();
  for (const style of ["display: none", "position: absolute; top: 2000px; height: 100px"]) {
    await parade.set({ style });
    assert.equal(await parade.drawings(), 0, style);
  }
  await parade.set({ style: "" });
  await parade.moves();
});
