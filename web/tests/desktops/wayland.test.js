// The game under Weston, and in Linux's menu. `.ci/wayland` runs this.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { run } from "../support/programs.js";
import { eventually } from "../support/waiting.js";
import { CORPUS, LEMMUS, Screen, filesIn, newDesk } from "./support.js";

/**
 * Starts Weston on a screen. A program with the variables that this returns has no X11, session bus or real home.
 * @param {import("node:test").TestContext} t
 */
async function startWeston(t) {
  const [screen, desk] = [await Screen.start(t), newDesk()];
  const settings = join(desk, "weston.ini");
  writeFileSync(settings, "[shell]\npanel-position=none\nstartup-animation=none\nlocking=false\n");
  const options = "--backend=x11-backend.so --use-pixman --width=1280 --height=720 --socket=wayland";
  run(t, ["weston", ...options.split(" "), `--config=${settings}`], { DISPLAY: screen.display, XDG_RUNTIME_DIR: desk });
  await eventually(async () => existsSync(join(desk, "wayland")));
  const env = {
    PATH: process.env.PATH,
    LANG: "C.UTF-8",
    HOME: desk,
    LEMMUS_HOME: join(desk, "home"),
    XDG_RUNTIME_DIR: desk,
    WAYLAND_DISPLAY: "wayland",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  };
  return { screen, desk, env };
}

/**
 * Starts the game, whose window just fills the screen. `requests` is what it has asked of Weston by then.
 * @param {Awaited<ReturnType<typeof startWeston>>} weston
 * @param {string[]} words
 */
async function startGame({ screen, desk, env }, ...words) {
  // It ends with Weston.
  const game = spawn(LEMMUS, words, { cwd: desk, env: { ...env, WAYLAND_DEBUG: "client" } });
  let requests = "";
  game.stderr.on("data", (text) => (requests += text));
  await screen.showsGame();
  return { game, requests };
}

test("a level is won, in a window that has a frame and names its desktop entry", async (t) => {
  const weston = await startWeston(t);
  const { requests } = await startGame(weston, "pit.toml");
  assert.match(requests, /set_app_id\("lemmus"\)/);
  assert.match(requests, /get_subsurface/, "Weston draws no frame, so the game must");
  await weston.screen.winThePit(weston.desk);
});

test("a game is added by pasting its path, and is there after quitting", async (t) => {
  const weston = await startWeston(t);
  const { screen, desk, env } = weston;
  const { game } = await startGame(weston);
  execFileSync("wl-copy", [join(CORPUS, "dos/games/original")], { env, stdio: "ignore" });
  const [addGames, pickFolder, quit] = ["810 670", "820 182", "1190 670"].map((at) => `mousemove ${at} click 1`);
  await screen.step(addGames, pickFolder, "key ctrl+a", "key ctrl+v", "key Return");
  await eventually(async () => existsSync(join(desk, "home/games.toml")));

  const ended = once(game, "exit");
  await eventually(async () => {
    screen.input(`key Escape sleep 1 ${quit} sleep 1`);
    return game.exitCode !== null;
  });
  assert.deepEqual(await ended, [0, null]);
  assert.match(String(execFileSync(LEMMUS, ["levels"], { env })), /original\/fun\/1 .* Just dig!/);
});

test("after `lemmus desktop` a double click plays a replay, and text files are left alone", async (t) => {
  const { screen, desk, env } = await startWeston(t);
  /** @param {string[]} command */
  const shell = (...[program, ...words]) => String(execFileSync(program, words, { cwd: desk, env, stdio: "pipe" }));
  const [data, program] = [join(desk, ".local/share"), join(desk, "$my bin/lemmus")];
  mkdirSync(join(desk, "$my bin"));
  copyFileSync(LEMMUS, program);
  shell(program, "desktop");
  assert.equal(shell("desktop-file-validate", join(data, "applications/lemmus.desktop")), "");

  /** @param {string} file */
  const opensWithLemmus = (file) => {
    const type = /content-type: (\S+)/.exec(shell("gio", "info", "--attributes=standard::content-type", file));
    return /^Default .*: lemmus\.desktop/.test(shell("gio", "mime", type?.[1] ?? ""));
  };
  const files = ["a.lemmus", "a.lrb", "A.LRB", "a.nxrp", "a.txt"];
  for (const file of files) writeFileSync(join(desk, file), "Some text.\n");
  assert.deepEqual(files.filter(opensWithLemmus), ["a.lemmus", "a.lrb", "A.LRB", "a.nxrp"]);

  shell(program, "solve", "stroll/1", "-o", "my win.lemmus");
  execFileSync("gio", ["open", "my win.lemmus"], { cwd: desk, env, stdio: "ignore" });
  await screen.showsGame();
  await screen.showsPlay();

  shell(program, "desktop", "--remove");
  assert.deepEqual(files.filter(opensWithLemmus), []);
  const mentionsLemmus = (/** @type {string} */ path) => /lemm/i.test(path + readFileSync(join(data, path)));
  assert.deepEqual(filesIn(data).filter(mentionsLemmus), []);
});
