// These need LEMMUS_CORPUS, the folder of test games, and `zip`.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inCorpus, zipped } from "../support/files.js";
import { useSite } from "../support/game.js";
import { assertSameTraces } from "../support/traces.js";

const openTab = useSite();

test("a picked zip of a DOS game plays, gives a hint, is remembered, and can be forgotten", async (context) => {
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
  await tab.press("Hint from here");
  await tab.find(/^This can be won/);
  await tab.untilStoredGames(1);

  await tab.visit();
  await tab.drop(inCorpus("dos/cases/original/fun-01-win.lrb"));
  assert.equal(await tab.hurryToResult(), "Saved 10 of 10, needed 1");

  await tab.visit();
  await tab.press("Add games", "Forget");
  await tab.untilStoredGames(0);
  await tab.visit();
  await tab.drop(inCorpus("dos/cases/original/fun-01-win.lrb"));
  await tab.find(/level "Just dig!" was not found/);
  assert.deepEqual([tab.errors, uploads], [[], []]);
});

test("a DOS game is added as a folder, or as all of its files", async (context) => {
  const folder = inCorpus("dos/games/original");
  for (const paths of [[folder], readdirSync(folder).map((name) => join(folder, name))]) {
    const tab = await openTab(context);
    await tab.visit();
    await tab.drop(...paths);
    await tab.find("Added 120 levels.");
    await tab.reload();
    await tab.press("Just dig!", "Start");
    await tab.find(/^Lemming 0 /);
    await tab.page.close();
  }
});

test("a dropped zip of Lix plays, and gives a hint", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.drop(zipped(context, inCorpus("lix/game")));
  await tab.find(/^Added \d+ levels/);
  await tab.drop(inCorpus("lix/cases/player/clam/Arcane/beaten-into-shape-Forestidia-2017-10-18-024747.txt"));
  await tab.find(/^Lemming 0 /);
  await tab.drop(inCorpus("lix/game/levels/single/lemforum/Lovely/anyway.txt"));
  await tab.press("Start", "Hint from here");
  await tab.find(/^This can be won/);
  assert.deepEqual(tab.errors, []);
});

test("a dropped zip of NeoLemmix has a level won by clicks, whose link plays the same game", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  await tab.drop(zipped(context, inCorpus("neo/game")));
  await tab.find(/^Added \d+ levels/);
  await tab.drop(inCorpus("neo/game/levels/Lemmings_Redux/Gentle/Just_dig!.nxlv"));
  await tab.press("Start");
  const result = await tab.winByDigging();
  assert.equal(result, "Saved 10 of 10, needed 1");

  await tab.press("Copy link");
  await tab.find(/^Link copied/);
  await tab.untilStoredGames(1);
  await tab.visit(await tab.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await tab.hurryToResult(), result);
  assert.deepEqual(tab.errors, []);
});

for (const [rules, game] of [["dos", "dos/games/original"], ["lix", "lix/game"], ["neo", "neo/game"]]) {
  test(`replays of ${game} run exactly as they do natively`, async (context) => {
    const rows = readFileSync(inCorpus(`${rules}/cases.tsv`), "utf8").trim().split("\n").slice(1, 400);
    const replays = rows.filter((_, index) => index % 100 === 0).map((row) => inCorpus(`${rules}/${row.split("\t")[0]}`));
    await assertSameTraces(await openTab(context), replays, zipped(context, inCorpus(game)));
  });
}
