import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launchChromium } from "./support/browser.js";
import { scratchFolder } from "./support/files.js";
import { useSite } from "./support/game.js";
import { SITE, serve } from "./support/server.js";
import { PATIENCE_MILLISECONDS } from "./support/waiting.js";

const openTab = useSite();

/**
 * Makes a built site look like a later build.
 * @param {string} site
 * @param {string} version
 */
function publish(site, version) {
  const game = readdirSync(site).find((name) => name.startsWith("game-")) ?? "";
  renameSync(join(site, game), join(site, `game-${version}`));
  for (const file of ["index.html", "service-worker.js"]) {
    const text = readFileSync(join(site, file), "utf8").replaceAll(game, `game-${version}`);
    writeFileSync(join(site, file), text.replace(/(?<=\$\{CACHE_PREFIX\})\w+/, version));
  }
}

/** @param {import("playwright-core").Page} page */
function storedVersions(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting || registration.active?.state !== "activated") {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return (await caches.keys()).map((name) => name.split(" ").at(-1));
  });
}

test("in a subfolder of a host, the site takes each update and works offline", async (context) => {
  const host = scratchFolder(context);
  const site = join(host, "lemmus");
  cpSync(SITE, site, { recursive: true });
  const server = await serve(host);
  context.after(server.close);
  const address = `${server.url}lemmus/`;
  const tab = await openTab(context);

  for (const kept of [["1"], ["1", "2"], ["2", "3"]]) {
    publish(site, kept[kept.length - 1]);
    await tab.visit(address);
    assert.equal(await tab.page.getAttribute("script", "src"), `game-${kept.at(-1)}/main.js`);
    await tab.press("Help");
    assert.deepEqual(await storedVersions(tab.page), kept);
  }

  await server.close();
  await tab.visit(`${address}?from=home-screen`);
  assert.equal(await tab.page.getAttribute("script", "src"), "game-3/main.js");
  await tab.press("Play", "Start");
  await tab.find(/^Lemming 0 /);
  assert.deepEqual(tab.errors, []);
});

test("without WebGL, the page says so and leads to the parade", async (context) => {
  const [browser, server] = await Promise.all([launchChromium(["--disable-3d-apis"]), serve(SITE)]);
  context.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  await page.goto(server.url);
  await page.getByText("Lemmus needs WebGL").waitFor();
  await page.getByRole("link", { name: "The parade" }).click();
  await page.getByRole("link", { name: "Play Lemmus" }).waitFor();
});

test("after a failed download, the page says so and offers to reload", async (context) => {
  const tab = await openTab(context);
  await tab.page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await tab.page.goto(tab.url);
  await tab.page.getByText("The server answered 503").waitFor();
  await tab.page.getByRole("button", { name: "Reload" }).click();
  await tab.page.locator("#cover").waitFor({ state: "hidden" });
});

test("the title screen leads to the parade", async (context) => {
  const tab = await openTab(context);
  await tab.visit();
  const [, x, y] = await tab.settled("Parade");
  await tab.page.mouse.click(x, y);
  await tab.page.waitForURL(/parade\/$/);
  await tab.page.waitForSelector("lemmus-parade", { state: "attached" });
});
