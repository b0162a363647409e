// A program that was installed, run far from its source. `.ci/install` runs this.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { LEMMUS, Screen, newDesk } from "./support.js";

/** @param {string} desk */
const at = (desk) => ({ cwd: desk, env: { ...process.env, LEMMUS_HOME: join(desk, "home") } });

test("it has the campaign, and wins every level by its stored solution", () => {
  const lines = String(execFileSync(LEMMUS, ["verify", "--json"], at(newDesk()))).trim().split("\n");
  assert.deepEqual(new Set(lines.map((line) => JSON.parse(line).result)), new Set(["won"]));
});

test("a level is won in its window", async (t) => {
  const [screen, desk] = [await Screen.start(t), newDesk()];
  const { cwd, env } = at(desk);
  // It ends with the screen.
  spawn(LEMMUS, ["play", "pit.toml"], { cwd, env: { ...env, DISPLAY: screen.display }, stdio: "ignore" });
  await screen.showsGame();
  // There is no window manager to do this.
  screen.input("search --name ^Lemmus$ windowmove 0 0 windowfocus --sync");
  await screen.winThePit(desk);
});
