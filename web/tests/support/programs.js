// Other programs that tests run.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";

/**
 * The program that a variable names, or else the first on `PATH` that has one of these names.
 * @param {string} variable
 * @param {string[]} names
 */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const program = process.env[variable] ?? candidates.find((path) => existsSync(path));
  assert.ok(program, `${names[0]} is not on PATH. Install it, or set ${variable} to its path.`);
  return program;
}

/**
 * Runs a program until the test ends.
 * @param {import("node:test").TestContext} test
 * @param {string[]} command
 * @param {Record<string, string>} [variables]
 */
export function run(test, [program, ...words], variables = {}) {
  const child = spawn(program, words, { env: { ...process.env, ...variables }, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  test.after(() => child.kill() && ended);
  return child;
}

/**
 * Waits for a program to print something.
 * @param {{ stdout: import("node:stream").Readable }} child
 * @param {RegExp} pattern
 */
export async function printed(child, pattern) {
  for await (const line of createInterface(child.stdout)) {
    const found = pattern.exec(line);
    if (found) return found[0];
  }
  assert.fail(`it ended without printing ${pattern}`);
}

/**
 * Starts a screen that nobody sees, until the test ends. Returns what `DISPLAY` should be.
 * @param {import("node:test").TestContext} test
 */
export async function startScreen(test) {
  return `:${await printed(run(test, ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24"]), /\d+/)}`;
}
