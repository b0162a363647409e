// A phone and the desktop game play a match through a real server. The desktop's window needs Xvfb and xdotool.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, useSite } from "./support/game.js";
import { printed, run, startScreen } from "./support/programs.js";
import { SITE } from "./support/server.js";
import { PROGRAM } from "./support/traces.js";
import { PATIENCE_MILLISECONDS, eventually } from "./support/waiting.js";

const openTab = useSite();

test("a phone invites a desktop, comes back after a reload, and both save the same match", async (t) => {
  const server = run(t, [PROGRAM, "serve", "--port", "0", "--web-port", "0", "--site", SITE]);
  const phone = await openTab(t, PHONE);
  await phone.visit(await printed(server, /http:\S+/));
  await phone.press("Matches", "Join", "New private room", "Choose a map");
  await phone.press("Swap Meet", "Invite");
  await phone.find(/^Invitation copied/);
  const invitation = await phone.page.evaluate(() => navigator.clipboard.readText());
  assert.match(invitation, /^http:\/\/127\.0\.0\.1:\d+\/#room=[0-9a-f]{24}&port=\d+$/);

  const home = await mkdtemp(join(tmpdir(), "lemmus-"));
  const DISPLAY = await startScreen(t);
  run(t, [PROGRAM, "play", "--join", invitation], { DISPLAY, WAYLAND_DISPLAY: "", LEMMUS_HOME: home });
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
