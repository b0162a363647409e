import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inCorpus, scratchFolder, solutions, zipped } from "./support/files.js";
import { TARGET, useSite } from "./support/game.js";

const PROGRAM = process.env.LEMMUS ?? join(TARGET, "debug/lemmus");

const openTab = useSite();

test("a picked zip of a DOS game plays, is remembered, and can be forgotten", async (context) => {
  const tab = await openTab(context);
  /** @type {string[]} */
  const uploads = [];
  tab.page.on("request", (request) => {
    if (request.method() !== "GET" || !request.url().startsWith(tab.url)) uploads.push(request.url());
  });
  await tab.visit();
  await tab.pick("dos.zip", readFileSync(zipped(context, inCorpus("dos/games/original"))));
  await tab.press("Just dig!", "Start");
  await tab.find(/^Lemming 0 /);

  await tab.visit();
  await tab.drop(inCorpus("dos/cases/original/fun-01-win.lrb"));
  assert.equal(await tab.hurryToResult(), "Saved 10 of 10, needed 1");

  await tab.visit();
  await tab.press("Add games", "Forget");
  await tab.visit();
  await tab.drop(inCorpus("dos/cases/original/fun-01-win.lrb"));
  await tab.find(/its DOS level "Just dig!"/);
  assert.deepEqual([tab.errors, uploads], [[], []]);
});

test("a dropped zip of Lix plays", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.drop(zipped(context, inCorpus("lix/game")));
  await tab.find(/^Added \d+ levels/);
  await tab.drop(inCorpus("lix/cases/player/clam/Arcane/beaten-into-shape-Forestidia-2017-10-18-024747.txt"));
  await tab.find(/^Lemming 0 /);
  assert.deepEqual(tab.errors, []);
});

test("replays run in a worker exactly as they do natively", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.press("Help");
  /** @param {string} game */
  const casesOf = (game) => {
    const rows = readFileSync(inCorpus(`${game}/cases.tsv`), "utf8").trim().split("\n").slice(1, 400);
    return rows.filter((_, index) => index % 100 === 0).map((row) => inCorpus(`${game}/${row.split("\t")[0]}`));
  };
  const batches = [
    { zip: undefined, replays: solutions().filter((_, index) => index % 6 === 5) },
    { zip: zipped(context, inCorpus("dos/games/original")), replays: casesOf("dos") },
    { zip: zipped(context, inCorpus("lix/game")), replays: casesOf("lix") },
  ];
  // Files cross into the page far quicker through an input than as arguments.
  await tab.page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<input id=job type=file multiple>"));
  for (const { zip, replays } of batches) {
    assert.equal(replays.length, 4);
    for (const replay of replays) {
      await tab.page.setInputFiles("#job", zip ? [replay, zip] : [replay]);
      const data = zip ? ["--data", zip] : [];
      const native = execFileSync(PROGRAM, ["trace", replay, ...data], { encoding: "utf8", maxBuffer: 2 ** 28 });
      assert.ok((await tab.page.evaluate(traceInWorker)) === native, replay);
    }
  }
});

async function traceInWorker() {
  const { Job } = await import(new URL("job.js", document.scripts[0].src).href);
  const [replay, zip = new Blob()] = /** @type {HTMLInputElement} */ (document.querySelector("#job")).files ?? [];
  const inputs = await Promise.all([replay, zip].map(async (file) => new Uint8Array(await file.arrayBuffer())));
  const job = await new Promise((resolve) => {
    const started = new Job("trace", inputs, () => resolve(started));
  });
  return new TextDecoder().decode(job.answer());
}

test("wrong files and broken links get a message", async (context) => {
  const tab = await openTab(context);
  await tab.visit(`${tab.url}#replay=1.eNrLSc3NLS1WKEot`);
  await tab.press(/link cannot be opened.*damaged or was cut short/);
  await tab.page.goto(`${tab.url}#replay=2.abc`);
  await tab.press(/newer version of Lemmus/);

  const folder = scratchFolder(context);
  await tab.drop(folder);
  await tab.press(/is a folder.*zip it/);
  for (const [name, size] of Object.entries({ "holiday.jpg": 100, "cut.zip": 100, "film.zip": 2 ** 32 })) {
    writeFileSync(join(folder, name), "PK");
    truncateSync(join(folder, name), size);
    await tab.drop(join(folder, name));
    await tab.press(new RegExp(`^${name}`));
  }
  await tab.press("Play", "Start");
  assert.deepEqual(tab.errors, []);
});
