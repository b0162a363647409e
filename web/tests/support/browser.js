// Starts the Chromium that is installed on this machine.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const PROGRAM_NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The program that `CHROMIUM` names, or else the first one on `PATH`. */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = folders.flatMap((folder) => PROGRAM_NAMES.map((name) => join(folder, name)));
  const program = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!program) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return program;
}

/**
 * Starts a headless browser, with WebGL drawn in software.
 * @param {string[]} [flags] More of Chromium's flags.
 */
export function launchChromium(flags = []) {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-quic", "--enable-unsafe-swiftshader", ...flags],
  });
}

/**
 * Returns a list that gathers the page's uncaught exceptions and console errors from now on.
 * @param {import("playwright-core").Page} page
 */
export function collectErrors(page) {
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  return errors;
}
