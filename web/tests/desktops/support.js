// What the checks of the desktop game share. They see only its pixels and its files, and give it real input.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startScreen } from "../support/programs.js";
import { ROOT, TARGET } from "../support/server.js";
import { eventually } from "../support/waiting.js";

/** The program for Linux. */
export const LEMMUS = process.env.LEMMUS ?? join(TARGET, "debug", "lemmus");
export const CORPUS = resolve(ROOT, process.env.LEMMUS_CORPUS ?? "../shared/corpus");

const SCRATCH = mkdtempSync(join(tmpdir(), "lemmus-"));
after(() => rmSync(SCRATCH, { recursive: true }));

/** A new folder, with a space and an accent in its name. It holds the level `pit.toml`, and a `home` for the game. */
export function newDesk() {
  const desk = join(mkdtempSync(join(SCRATCH, "room-")), "Zoë's desk");
  mkdirSync(join(desk, "home"), { recursive: true });
  copyFileSync(new URL("pit.toml", import.meta.url), join(desk, "pit.toml"));
  // Menus then stand still, so a picture that moves is a level being played.
  writeFileSync(join(desk, "home/settings.toml"), "version = 2\nreduced-motion = true\n");
  return desk;
}

/**
 * The paths of all files under a folder, from that folder.
 * @param {string} folder
 */
export function filesIn(folder) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return paths.map((path) => path.slice(folder.length + 1)).sort();
}

/** An X11 screen of 1280 by 720, with a keyboard and a mouse. */
export class Screen {
  /** @param {import("node:test").TestContext} test */
  static async start(test) {
    return new Screen(await startScreen(test));
  }

  /** @param {string} display */
  constructor(display) {
    this.display = display;
  }

  /** @param {string[]} command */
  run(...[program, ...words]) {
    return execFileSync(program, words, { env: { ...process.env, DISPLAY: this.display }, maxBuffer: 1 << 24 });
  }

  /** @param {string} commands Those of xdotool. */
  input(commands) {
    this.run("xdotool", ...commands.split(" "));
  }

  picture() {
    return this.run("import", "-silent", "-window", "root", "-depth", "8", "rgb:-");
  }

  /** Whether the picture is another a second from now. */
  async moves() {
    const before = this.picture();
    await sleep(1000);
    return !this.picture().equals(before);
  }

  /** Waits until the game has drawn itself, with the gold of its heading and its main button. */
  async showsGame() {
    await eventually(async () => this.picture().includes(Buffer.from("ffc547".repeat(8), "hex")));
  }

  /**
   * Gives each input in turn, and waits for the picture to change and come to rest.
   * @param {string[]} inputs
   */
  async step(...inputs) {
    for (const input of inputs) {
      const before = this.picture();
      this.input(input);
      await eventually(async () => !this.picture().equals(before));
      await eventually(async () => !(await this.moves()));
    }
  }

  /** Passes only if the picture goes on moving, as no menu does. */
  async showsPlay() {
    await eventually(async () => (await this.moves()) && (await this.moves()) && (await this.moves()));
  }

  /**
   * Wins `pit.toml` from its briefing, which fills the screen, and checks the replay that the game stores.
   * @param {string} desk
   */
  async winThePit(desk) {
    const replays = join(desk, "home/replays");
    this.input("key Return");
    const replay = await eventually(async () => {
      // Chooses the digger, winds on ten seconds, and clicks on the crowd.
      this.input("key 8 key Next mousemove 640 310 sleep 0.5 click 1 sleep 0.5");
      return filesIn(replays).find((name) => name.endsWith(".lemmus"));
    });
    const report = this.run(LEMMUS, "verify", "--json", "--level", join(desk, "pit.toml"), join(replays, replay));
    assert.equal(JSON.parse(String(report)).result, "won");
  }
}
