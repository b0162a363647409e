import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { startParade, writeSprite } from "./parade/support.js";

const site = await startParade();
after(site.stop);
afterEach(() => Promise.all(site.browser.contexts().map((context) => context.close())));

writeSprite("walker", ["w"]);
writeSprite("floater", ["b"]);

const PARADE = `<lemmus-parade terrain=".on" lemmings="30" scales="2" speed="0" seed="1"
  sprites="art/walker art/floater"></lemmus-parade>`;

/** @param {number[]} sides */
const box = (...[left, top, width, height]) =>
  `<div class="on" style="position: absolute; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px"></div>`;

/**
 * @param {Awaited<ReturnType<typeof site.open>>["parade"]} parade
 * @param {string} wanted
 */
const inColour = async (parade, wanted) => (await parade.pixels()).filter(({ colour }) => colour === wanted);

/** @param {Parameters<typeof inColour>[0]} parade */
const walkersRows = async (parade) => new Set((await inColour(parade, "ffffff")).map(({ y }) => y));

test("lemmings stand on an element, float off its edges and drop onto it again", async () => {
  const { parade, errors } = await site.open(box(100, 150, 200, 40) + PARADE);
  assert.deepEqual(await walkersRows(parade), new Set([148, 149]));
  await parade.step(60);
  const floaters = await inColour(parade, "0000ff");
  assert.ok(floaters.length > 0 && floaters.every(({ x, y }) => (x < 100 || x >= 300) && y >= 148));
  await parade.step(1000);
  assert.deepEqual(await walkersRows(parade), new Set([148, 149]));
  assert.equal(await parade.count(), 30);
  assert.deepEqual(errors, []);
});

test("they turn at walls", async () => {
  const { parade } = await site.open(box(100, 200, 200, 10) + box(90, -10, 10, 220) + box(300, -10, 10, 220) + PARADE);
  await parade.step(300);
  const between = (await inColour(parade, "ffffff")).filter(({ y }) => y === 199);
  assert.ok(between.length > 30 && between.every(({ x }) => x >= 98 && x < 302));
});

for (const [name, heading] of Object.entries({
  "a heading": `<h1 class="on" style="margin: 40px; font: bold 160px sans-serif">oL.</h1>`,
  "a heading on a page that reads from the right": `<html dir="rtl"><h1 class="on" style="margin: 40px; font: bold 130px sans-serif">שלום</h1>`,
  "Arabic, whose letters join": `<h1 class="on" dir="rtl" style="margin: 40px; font: bold 110px sans-serif">مجمع لي</h1>`,
})) {
  test(`they follow the letters of ${name}, and not its box`, () => followsLetters(heading));
}

/** @param {string} heading */
async function followsLetters(heading) {
  const { page, parade } = await site.open(heading + PARADE);
  const feet = await inColour(parade, "ffffff");
  assert.ok(new Set(feet.map(({ y }) => y)).size > 2, "on a box, all would be in the same two rows");

  await parade.set({ hidden: "" });
  const screenshot = (await page.screenshot()).toString("base64");
  const misplaced = await page.evaluate(
    async ({ screenshot, feet }) => {
      const pen = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
      pen?.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${screenshot}`)).blob()), 0, 0);
      const hasInk = (/** @type {number} */ x, /** @type {number} */ y) =>
        pen?.getImageData(x - 5, y, 11, 6).data.some((channel) => channel < 128);
      return feet.filter(({ x, y }) => !hasInk(x, y) || pen?.getImageData(x, y - 10, 1, 1).data[0] === 0);
    },
    { screenshot, feet },
  );
  assert.deepEqual(misplaced, []);
}

test("they stay on their element when the page scrolls or it moves, and never make the page longer", async () => {
  const { page, parade } = await site.open(`<div style="height: 2000px"></div>${box(0, 1900, 400, 20)}${PARADE}`);
  assert.deepEqual(await parade.pixels(), []);
  await page.evaluate(() => new Promise((done) => (addEventListener("scroll", done), scrollTo(0, 2000))));
  assert.deepEqual(await walkersRows(parade), new Set([1898, 1899]));

  await page.evaluate(() => {
    const [filler, ledge] = document.querySelectorAll("div");
    [filler.style.height, ledge.style.top] = ["500px", "400px"];
  });
  await page.waitForFunction(() => document.documentElement.scrollHeight === 500);
  await parade.step(0);
  assert.deepEqual(await walkersRows(parade), new Set([398, 399]));
});

test("they follow a container that scrolls, stay inside it, and leave those outside it where they are", async () => {
  const inside = `<div style="height: 900px"></div>${box(0, 600, 300, 20)}`;
  const container = `<main style="position: absolute; inset: 100px 50px 50px; overflow: auto">${inside}</main>`;
  const { page, parade, errors } = await site.open(box(0, 40, 400, 20) + container + PARADE);
  /** @param {number} top */
  const scrollTo = (top) =>
    page.locator("main").evaluate((main, top) => new Promise((done) => ((main.onscroll = done), main.scrollTo(0, top))), top);
  assert.deepEqual([await parade.count(), await walkersRows(parade)], [30, new Set([38, 39])]);
  await scrollTo(550);
  assert.deepEqual(await walkersRows(parade), new Set([38, 39, 148, 149]));
  await scrollTo(640);
  assert.deepEqual(await walkersRows(parade), new Set([38, 39]));
  assert.deepEqual(errors, []);
});

test("they stand on what lies to the left of a wide page that reads from the right", async () => {
  const { page, parade } = await site.open(`<html dir="rtl">${box(-600, 150, 200, 40)}${PARADE}`);
  await page.evaluate(() => new Promise((done) => (addEventListener("scroll", done), scrollTo(-600, 0))));
  const feet = await inColour(parade, "ffffff");
  assert.ok(feet.length > 30 && feet.every(({ x, y }) => x >= -600 && x < -400 && y >= 148 && y < 150));
});

test("a sprite with room under its feet still stands on the ground", async () => {
  writeSprite("roomy/walker", ["w", ".", "."]);
  const { parade } = await site.open(box(100, 150, 200, 40) + PARADE.replace("art/walker", "art/roomy/walker"));
  assert.deepEqual(await walkersRows(parade), new Set([148, 149]));
});

test("with nothing to stand on they float by, and a bad selector is reported", async () => {
  const { page, parade, errors } = await site.open(PARADE);
  await parade.step(500);
  assert.ok((await inColour(parade, "0000ff")).length > 30);
  const [warning] = await Promise.all([page.waitForEvent("console"), parade.set({ terrain: "h1,,[" })]);
  assert.match(warning.text(), /not a valid selector/);
  assert.deepEqual(errors, []);
});
