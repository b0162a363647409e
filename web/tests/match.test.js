// A phone and the desktop game play a match through a real server. The desktop's window needs Xvfb and xdotool.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { PATIENCE_MILLISECONDS, PHONE, SITE, TARGET, useSite } from "./support/game.js";

const LEMMUS = join(TARGET, "debug", "lemmus");
const openTab = useSite();

/**
 * Runs a program until the test ends.
 * @param {import("node:test").TestContext} t
 * @param {string[]} command
 * @param {Record<string, string>} [variables]
 */
function run(t, [program, ...words], variables = {}) {
  const child = spawn(program, words, { env: { ...process.env, ...variables }, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  t.after(() => child.kill() && ended);
  return child;
}

/**
 * Waits for a program to print something.
 * @param {{ stdout: import("node:stream").Readable }} child
 * @param {RegExp} pattern
 */
async function printed(child, pattern) {
  for await (const line of createInterface(child.stdout)) {
    const found = pattern.exec(line);
    if (found) return found[0];
  }
  assert.fail(`it ended without printing ${pattern}`);
}

/**
 * Does something again and again, until it gives a result.
 * @template T
 * @param {() => Promise<T | undefined>} attempt
 */
async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; Date.now() < deadline; ) {
    const result = await attempt();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
  assert.fail(`nothing came of ${attempt}`);
}

test("a phone invites a desktop, comes back after a reload, and both save the same match", async (t) => {
  const server = run(t, [LEMMUS, "serve", "--port", "0", "--web-port", "0", "--site", SITE]);
  const phone = await openTab(t, PHONE);
  await phone.visit(await printed(server, /http:\S+/));
  await phone.press("Matches", "Join", "New private room", "Choose a map");
  await phone.press("Swap Meet", "Invite");
  await phone.find(/^Invitation copied/);
  const invitation = await phone.page.evaluate(() => navigator.clipboard.readText());
  assert.match(invitation, /^http:\/\/127\.0\.0\.1:\d+\/#room=[0-9a-f]{24}&port=\d+$/);

  const home = await mkdtemp(join(tmpdir(), "lemmus-"));
  const DISPLAY = `:${await printed(run(t, ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24"]), /\d+/)}`;
  run(t, [LEMMUS, "play", "--join", invitation], { DISPLAY, WAYLAND_DISPLAY: "", LEMMUS_HOME: home });
  t.after(() => rm(home, { recursive: true }));
  const desktop = (/** @type {string[]} */ ...words) => {
    const focus = ["search", "--sync", "--onlyvisible", "--name", "^Lemmus$", "windowfocus", "--sync"];
    execFileSync("xdotool", [...focus, ...words], { env: { ...process.env, DISPLAY }, timeout: PATIENCE_MILLISECONDS });
  };
  await phone.find("Guest, Blue, not ready");
  desktop("key", "Return");
  await phone.find("Guest, Blue, ready");
  await phone.press("Ready");
  await phone.find(/^Lemming /);

  await phone.visit(invitation);
  await phone.press("Join");
  await phone.find(/^Lemming /);
  desktop("key", "n", "n");
  const [, x, y] = await phone.find("Nuke");
  await phone.pressAt(x, y);
  await phone.pressAt(x, y);
  await phone.find("Back to the room");

  const stored = () => Object.entries(localStorage).find(([name]) => name.includes("matches/"))?.[1];
  const inBrowser = await eventually(() => phone.page.evaluate(stored));
  const replays = join(home, "matches");
  const name = await eventually(async () =>
    existsSync(replays) ? (await readdir(replays)).find((name) => name.endsWith(".lemmus")) : undefined,
  );
  assert.equal(await readFile(join(replays, name), "utf8"), inBrowser);
  assert.equal(inBrowser.match(/ nuke/g)?.length, 2);
  assert.deepEqual(phone.errors, []);
});
