// lemmus.exe under Wine, held against the program for Linux. `.ci/windows` runs this.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { run } from "../support/programs.js";
import { ROOT, TARGET } from "../support/server.js";
import { eventually } from "../support/waiting.js";
import { CORPUS, LEMMUS, Screen, filesIn, newDesk } from "./support.js";

const EXE = process.env.LEMMUS_EXE ?? join(TARGET, "x86_64-pc-windows-gnu/release/lemmus.exe");
const WINEPREFIX = join(TARGET, "wine");
const DRIVE_C = join(WINEPREFIX, "drive_c");
const WINE = { WINEPREFIX, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=", LANG: "C.UTF-8" };
/** Where Windows sees the corpus. */
const GAMES = "C:\\My Games";

/**
 * @param {string} desk
 * @param {string[]} command
 */
function runAt(desk, [program, ...words]) {
  const env = { ...process.env, ...WINE, DISPLAY: "", LEMMUS_HOME: "home" };
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: desk, env, encoding: "utf8", maxBuffer: 1 << 26 });
  return { status, stdout, stderr };
}

/** Ends all that runs in our prefix. */
function stopWine() {
  runAt(ROOT, ["wineserver", "--kill"]);
  runAt(ROOT, ["wineserver", "--wait"]);
}

before(() => {
  // Wine's services then start once, and hold none of a command's pipes open.
  const options = /** @type {const} */ ({ env: { ...process.env, ...WINE, DISPLAY: "" }, stdio: "ignore" });
  mkdirSync(WINEPREFIX, { recursive: true });
  stopWine();
  execFileSync("wineserver", ["--persistent"], options);
  execFileSync("wineboot", options);
  const source = fileURLToPath(new URL("process-prng.c", import.meta.url));
  const library = join(DRIVE_C, "windows/system32/bcryptprimitives.dll");
  execFileSync("x86_64-w64-mingw32-gcc", ["-shared", source, "-o", library]);
  copyFileSync(EXE, join(DRIVE_C, "windows/lemmus.exe"));
  rmSync(join(DRIVE_C, "My Games"), { force: true });
  symlinkSync(CORPUS, join(DRIVE_C, "My Games"));
});
after(stopWine);

/**
 * Runs a command on both systems, each at a desk of its own. A word that starts with `@/` is a path in the corpus,
 * and one with `./` a path on the desk.
 * @param {string[]} desks
 * @param {string[]} words
 */
function onBoth([linuxDesk, windowsDesk], words) {
  const forWindows = (/** @type {string} */ word) =>
    /^[@.]\//.test(word) ? word.replace(/^@/, GAMES).replaceAll("/", "\\") : word;
  const linux = runAt(linuxDesk, [LEMMUS, ...words.map((word) => word.replace(/^@/, CORPUS))]);
  const windows = runAt(windowsDesk, ["wine", "lemmus.exe", ...words.map(forWindows)]);
  assert.equal(windows.status, linux.status, `${words}: ${windows.stderr}`);
  assert.doesNotMatch(windows.stdout + windows.stderr, /\\\?\\/);
  return { linux, windows };
}

/** @param {string} json */
const rowsOf = (json) => json.trim().split("\n").map((line) => JSON.parse(line));

for (const [game, replays] of [["dos/games", "dos/cases"], ["lix/game", "lix/cases"], ["neo/game", "neo/cases"]]) {
  test(`${game} has the same levels, and its replays the same results`, (t) => {
    const desks = [newDesk(), newDesk()];
    const levels = onBoth(desks, ["levels", "--json", "--data", `@/${game}`]);
    assert.deepEqual(rowsOf(levels.windows.stdout), rowsOf(levels.linux.stdout));

    const { linux, windows } = onBoth(desks, ["verify", "--json", "--data", `@/${game}`, `@/${replays}`]);
    const expected = rowsOf(linux.stdout);
    for (const row of expected) row.replay = row.replay.replace(CORPUS, GAMES).replaceAll("/", "\\");
    assert.deepEqual(rowsOf(windows.stdout), expected);
    assert.ok(expected.some((row) => row.result === "won"));
    t.diagnostic(`${expected.length} replays`);
  });
}

test("each command writes the same files, and can write them again", () => {
  const desks = [newDesk(), newDesk()];
  for (const desk of desks) {
    cpSync(join(ROOT, "crates/games/own/assets/campaign/01-stroll"), join(desk, "my pack/Rank one"), { recursive: true });
  }
  const [dos, lix, neo] = ["dos/games/original", "lix/game", "neo/game"].map((game) => `--data|@/${game}`);
  const sprite = filesIn(join(CORPUS, "sprites/strips")).find((name) => name.endsWith(".png"));
  const twice = ["solve|pit.toml|--steps|100000|-o|./new folder/pit.lemmus", "convert|./my pack|--format|toml|-o|./as toml"];
  for (const line of [
    ...twice,
    ...twice,
    `solve|fun/1|${dos}|--steps|100000|-o|./new folder/dig.lrb`,
    `convert|./new folder/dig.lrb|${dos}|-o|./new folder/../dig.lemmus`,
    `convert|fun/1|${dos}|-o|dig.lvl`,
    `convert|@/dos/games/xmas91|--format|lvl|-o|./levels/xmas 91`,
    `render|dig.lemmus|${dos}|--frames|..20|-o|dig.gif`,
    `render|lemforum/Lovely/anyway|${lix}|-o|lix.png`,
    `render|@/neo/game/levels/Holiday_Lemmings_Plus/Arctic/23_58_12_24.nxlv|${neo}|-o|neo.png`,
    `sound|--effect|1|${dos}|-o|effect.txt`,
    "pack|./my pack|-o|my pack.zip",
    "records|--import|./my pack",
    `sprites|build|@/sprites/strips/${sprite}|-o|./my sprites`,
    "parade|-o|./my page",
    "agon|export|pit.toml|--walker|-o|./sd card",
  ]) {
    const { linux } = onBoth(desks, line.split("|"));
    assert.equal(linux.status, 0, `${line}: ${linux.stderr}`);
  }
  const names = filesIn(desks[0]);
  assert.deepEqual(filesIn(desks[1]), names);
  const differs = (/** @type {string} */ name) => !readFileSync(join(desks[0], name)).equals(readFileSync(join(desks[1], name)));
  assert.deepEqual(names.filter(differs), []);

  for (const line of ["convert|pit.toml|-o|./new folder/../pit.toml", "render|pit.toml|-o|./pit.toml/a.png"]) {
    assert.equal(onBoth(desks, line.split("|")).windows.status, 2, line);
  }
  assert.match(runAt(desks[1], ["wine", "lemmus.exe", "convert", "pit.toml", "-o", "PIT.TOML"]).stderr, /is an input too/);
});

test("a Lix replay plays the level that it carries", () => {
  const [desk, cases] = [newDesk(), join(CORPUS, "lix/cases")];
  const carriesLevel = (/** @type {string} */ name) => readFileSync(join(cases, name), "latin1").includes("#SIZE_X");
  const replay = readFileSync(join(cases, filesIn(cases).find(carriesLevel) ?? ""), "latin1");
  writeFileSync(join(desk, "moved.txt"), replay.replace(/FILENAME .*/, "FILENAME gone.txt"), "latin1");
  const { linux, windows } = onBoth([desk, desk], ["verify", "--json", "--data", "@/lix/game", "./moved.txt"]);
  assert.match(JSON.parse(linux.stdout).level, /^embedded\//);
  assert.equal(JSON.parse(windows.stdout).level, JSON.parse(linux.stdout).level);
});

test("a NeoLemmix pack's ids are spelled as its files are, whatever its list says", () => {
  const desk = newDesk();
  const level = join(CORPUS, "neo/game/levels/Holiday_Lemmings_Plus/Arctic/23_58_12_24.nxlv");
  mkdirSync(join(desk, "pack"));
  copyFileSync(level, join(desk, "pack/Spelled So.nxlv"));
  writeFileSync(join(desk, "pack/levels.nxmi"), "LEVEL spelled so.NXLV\r\n");
  const { windows } = onBoth([desk, desk], ["levels", "--json", "--data", "./pack", "--data", "@/neo/game"]);
  const ids = rowsOf(windows.stdout).map((row) => basename(row.id));
  assert.deepEqual(ids.filter((id) => /^spelled/i.test(id)), ["Spelled So"]);
});

test("cmd waits for a command, pipes what it prints, and gets its exit status", () => {
  const desk = newDesk();
  writeFileSync(join(desk, "idle.lemmus"), "lemmus replay 1\nlevel The pit\n");
  const script = [
    "@echo off",
    "lemmus solve pit.toml -o win.lemmus >nul 2>nul",
    "echo %errorlevel%",
    "lemmus verify *.lemmus >report.txt 2>nul",
    "echo %errorlevel%",
    "lemmus verify missing.lemmus >nul 2>nul",
    "echo %errorlevel%",
    "lemmus --version | more",
  ];
  writeFileSync(join(desk, "script.bat"), script.join("\r\n") + "\r\n");
  assert.match(runAt(desk, ["wine", "cmd", "/c", "script.bat"]).stdout, /^0\s+1\s+2\s+lemmus \d/);
  assert.match(readFileSync(join(desk, "report.txt"), "utf8"), /lost .* idle\.lemmus\nwon .* win\.lemmus\n/);
});

test("the .exe has our icon and manifest", () => {
  const resources = String(execFileSync("x86_64-w64-mingw32-windres", ["--output-format=rc", EXE]));
  assert.deepEqual(resources.match(/RT_GROUP_ICON|RT_MANIFEST/g), ["RT_GROUP_ICON", "RT_MANIFEST"]);
  const [exe, icons] = [readFileSync(EXE), readFileSync(join(ROOT, "assets/windows/lemmus.ico"))];
  assert.ok(exe.includes(icons.subarray(icons.lastIndexOf("PNG"))));
  assert.ok(exe.includes(readFileSync(join(ROOT, "assets/windows/lemmus.manifest"))));
});

/**
 * Starts the program as Explorer does, with a console of its own.
 * @param {import("node:test").TestContext} t
 * @param {string} desk
 * @param {string[]} words
 */
async function doubleClick(t, desk, ...words) {
  // Wine keeps to the display that it started with.
  stopWine();
  t.after(stopWine);
  const screen = await Screen.start(t);
  const variables = { ...WINE, DISPLAY: screen.display, LEMMUS_HOME: join(desk, "home") };
  run(t, ["wine", "start", "/wait", "lemmus.exe", ...words], variables);
  return screen;
}

/**
 * The titles of the windows that show.
 * @param {Screen} screen
 */
function windowsOn(screen) {
  const search = "xdotool search --onlyvisible --name . getwindowname %@ || true";
  return String(screen.run("sh", "-c", search)).split("\n").filter(Boolean);
}

/** @param {string} path */
const onDriveZ = (path) => `Z:${path.replaceAll("/", "\\")}`;

test("a level that is dropped on the .exe is won, in a window with an icon and no console behind it", async (t) => {
  const desk = newDesk();
  const screen = await doubleClick(t, desk, onDriveZ(join(desk, "pit.toml")));
  await screen.showsGame();
  assert.deepEqual(windowsOn(screen), ["Lemmus"]);
  screen.input("search --name ^Lemmus$ windowmove 0 0 windowfocus --sync");
  // eframe scales the icon down, which only its sky survives exactly.
  const sky = String(0xff232a4d);
  await eventually(async () => screen.run("xprop", "-name", "Lemmus", "-notype", "32c", "_NET_WM_ICON").includes(sky));
  await screen.winThePit(desk);
});

test("a replay that is opened with the .exe plays", async (t) => {
  const replay = join(ROOT, "crates/games/own/assets/campaign/01-stroll/01-down-to-earth.lemmus");
  const screen = await doubleClick(t, newDesk(), onDriveZ(replay));
  await screen.showsGame();
  await screen.showsPlay();
});

test("with no console, an error is put in a message box", async (t) => {
  const screen = await doubleClick(t, newDesk(), "play", "missing.lemmus");
  await eventually(async () => String(windowsOn(screen)) === "Lemmus");
  screen.input("search --onlyvisible --name ^Lemmus$ windowfocus --sync");
  screen.input("key Return");
  await eventually(async () => windowsOn(screen).length === 0);
});

test("a command that opens no window keeps its console", async (t) => {
  const screen = await doubleClick(t, newDesk(), "serve", "--port", "0", "--web-port", "0");
  await eventually(async () => windowsOn(screen).some((title) => title !== "Lemmus"));
});
