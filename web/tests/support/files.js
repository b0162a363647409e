// Files for tests to hand to the game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./server.js";

const CAMPAIGN = join(ROOT, "crates/games/own/assets/campaign");

/** The paths of the campaign's stored solutions, in order. */
export function solutions() {
  const names = readdirSync(CAMPAIGN, { recursive: true, encoding: "utf8" }).sort();
  return names.filter((name) => name.endsWith(".lemmus")).map((name) => join(CAMPAIGN, name));
}

/**
 * Returns the path of a level that has no stored solution. One digger wins it.
 * @param {import("node:test").TestContext} test
 * @param {string} skills
 */
export function yard(test, skills) {
  const text = readFileSync(join(ROOT, "crates/app/tests/app/fixtures/yard.toml"), "utf8");
  const path = join(scratchFolder(test), "yard.toml");
  writeFileSync(path, text.replace(/^skills = .*/m, `skills = { ${skills} }`));
  return path;
}

/** @param {string} path */
export function inCorpus(path) {
  assert.ok(process.env.LEMMUS_CORPUS, "Set LEMMUS_CORPUS to the folder of test games");
  return join(process.env.LEMMUS_CORPUS, path);
}

/**
 * A folder that lasts as long as the test.
 * @param {import("node:test").TestContext} test
 */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "lemmus-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/**
 * Returns the path of a new zip of a folder's contents.
 * @param {import("node:test").TestContext} test
 * @param {string} folder
 */
export function zipped(test, folder) {
  const zip = join(scratchFolder(test), "game.zip");
  execFileSync("zip", ["-q", "-r", "-1", zip, "."], { cwd: folder });
  return zip;
}

/**
 * Returns the path of a new folder, always called `pack`, that holds one level.
 * @param {import("node:test").TestContext} test
 * @param {string} title
 */
export function packFolder(test, title) {
  const folder = join(scratchFolder(test), "pack");
  mkdirSync(join(folder, "easy"), { recursive: true });
  writeFileSync(join(folder, "easy/one.toml"), readFileSync(yard(test, "digger = 1"), "utf8").replace("Yard", title));
  return folder;
}
