// Opens the built site in Firefox or WebKit. Playwright drives only its own builds of those, so this uses WebDriver.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { INSPECTOR, Player } from "./player.js";
import { findProgram, run, startScreen } from "./programs.js";
import { serveSite } from "./server.js";
import { PATIENCE_MILLISECONDS, eventually } from "./waiting.js";

/** @typedef {import("selenium-webdriver").WebDriver} WebDriver */
/** @typedef {{ driver: () => string[], variables?: Record<string, string>, capabilities: object }} Browser */

/** @type {Record<string, Browser>} */
export const BROWSERS = {
  Firefox: {
    driver: () => [findProgram("GECKODRIVER", "geckodriver"), "--websocket-port=0"],
    // Without this, Firefox ignores the settings server below and asks its maker's.
    variables: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        prefs: {
          // Even if it distrusts the graphics driver.
          "webgl.force-enabled": true,
          "network.connectivity-service.enabled": false,
          "network.dns.disablePrefetch": true,
          "services.settings.server": "data:,#remote-settings-dummy/v1",
        },
      },
    },
  },
  WebKit: {
    driver: () => [findProgram("WEBKITDRIVER", "WebKitWebDriver")],
    capabilities: { browserName: "MiniBrowser" },
  },
};

/** Runs first in each page, since WebDriver reports neither errors nor file choosers. */
function watchPage() {
  /** @type {string[]} */
  const errors = [];
  Object.assign(globalThis, { errors });
  addEventListener("error", ({ error }) => error && errors.push(String(error)));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  console.error = (...words) => errors.push(words.join(" "));
  // The system's chooser cannot be driven, so it stays shut. A browser would open it only for a real press.
  addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLInputElement && event.target.type === "file")) return;
    event.preventDefault();
    if (navigator.userActivation.isActive) event.target.id = "chooser";
  });
}

/** WebKit's driver cannot choose a port by itself. */
async function freeAddress() {
  const server = await serveSite();
  await server.close();
  return new URL(server.url);
}

/**
 * Starts a browser with a new profile, on a screen of its own, until the test ends.
 * @param {import("node:test").TestContext} test
 * @param {Browser} browser
 */
export async function openWindow(test, browser) {
  /** @type {WebDriver | undefined} */
  let session = undefined;
  // Hooks run in the order in which they are added, and the browser must end before its driver and its screen.
  test.after(() => session?.quit().catch(console.warn));
  const server = await serveSite(`${INSPECTOR} (${watchPage})();`);
  test.after(server.close);

  const home = mkdtempSync(join(tmpdir(), "lemmus-"));
  const DISPLAY = await startScreen(test);
  const address = await freeAddress();
  const variables = { DISPLAY, WAYLAND_DISPLAY: "", HOME: home, TMPDIR: home, ...browser.variables };
  run(test, [...browser.driver(), "--host=127.0.0.1", `--port=${address.port}`], variables);
  test.after(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
  await eventually(() => fetch(new URL("status", address)).catch(() => undefined));

  // Whatever the browser asks of other hosts goes to the test's server, which has no answer for it.
  const { host } = new URL(server.url);
  const capabilities = {
    ...browser.capabilities,
    proxy: { proxyType: "manual", httpProxy: host, sslProxy: host, noProxy: ["127.0.0.1"] },
    timeouts: { script: PATIENCE_MILLISECONDS, implicit: PATIENCE_MILLISECONDS },
  };
  const builder = new Builder().disableEnvironmentOverrides().usingServer(address.origin);
  session = await builder.withCapabilities(capabilities).build();
  await session.manage().window().setRect({ x: 0, y: 0, width: 800, height: 560 });
  return new DrivenWindow(session, server.url);
}

export class DrivenWindow extends Player {
  /**
   * @param {WebDriver} session
   * @param {string} url
   */
  constructor(session, url) {
    /** @type {string[]} */
    const errors = [];
    /** @type {import("./player.js").Controls} */
    const controls = {
      go: (address) => session.get(address),
      reload: () => session.navigate().refresh(),
      async evaluate(expression) {
        // Firefox gives scripts globals of their own, and `eval` leads back to the page's.
        const script = "return Promise.all([window.eval(arguments[0]), window.errors?.splice(0) ?? []])";
        /** @type {[unknown, string[]]} */
        const [value, news] = await session.executeScript(script, expression);
        errors.push(...news);
        return value;
      },
      click: (x, y) => session.actions().move({ x: Math.round(x), y: Math.round(y), duration: 0 }).click().perform(),
    };
    super(controls, url, errors);
    this.session = session;
  }

  /**
   * Picks a file, from the title screen.
   * @param {string} path
   */
  async pick(path) {
    await this.press("Add games", /^Pick a zip/);
    await this.session.findElement({ css: "#chooser" }).sendKeys(path);
  }
}
