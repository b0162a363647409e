// Starts the Chromium that is installed on this machine.

import { chromium } from "playwright-core";
import { findProgram } from "./programs.js";

/**
 * Starts a headless browser, with WebGL drawn in software.
 * @param {string[]} [flags] More of Chromium's flags.
 */
export function launchChromium(flags = []) {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome", "chrome.exe"),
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
