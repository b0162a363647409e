import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { ESLint } from "eslint";
import { BUILT, startParade } from "./parade/support.js";
import { collectErrors } from "./support/browser.js";
import { ROOT } from "./support/server.js";

// The element's source is inside its crate. Naming it here brings it under the type checker.
/** @typedef {typeof import("../../crates/makers/parade/assets/element/element.js")} Source */

const site = await startParade();
after(site.stop);

test("the element's source passes ESLint", async () => {
  const eslint = new ESLint({ cwd: ROOT, overrideConfigFile: join(ROOT, "web/eslint.config.js") });
  const results = await eslint.lintFiles("crates/makers/parade/assets/element");
  assert.equal(await (await eslint.loadFormatter()).format(results), "");
});

test("the script, with its WebAssembly and sprites, is under 60 KB gzipped", (context) => {
  const size = gzipSync(readFileSync(join(BUILT, "package/lemmus-parade.js"))).length;
  context.diagnostic(`${size} bytes`);
  assert.ok(size < 60_000);
});

test("the package installs, can be imported on a server, and has types", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "parade-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "package.json"), `{ "type": "module" }`);
  const archive = execSync(`npm pack --silent "${join(BUILT, "package")}"`, { cwd, encoding: "utf8" }).trim();
  execSync(`npm install --silent --offline --no-audit ${archive}`, { cwd });

  const source = `import "lemmus-parade";\nexport const count: number = document.createElement("lemmus-parade").count;`;
  writeFileSync(join(cwd, "user.ts"), source);
  const compiler = join(ROOT, "web/node_modules/typescript/bin/tsc");
  execFileSync("node", [compiler, "--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext", "user.ts"], { cwd });
  execFileSync("node", ["--input-type=module", "--eval", `import "lemmus-parade"`], { cwd });
});

test("the demo's sliders change the parade and the snippet that is copied", async () => {
  const page = await site.browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  const errors = collectErrors(page);
  await page.goto(`${site.url}demo/`);
  await page.getByLabel("Lemmings").fill("7");
  await page.waitForFunction(() => document.querySelector("lemmus-parade")?.count === 200);
  await page.getByRole("button", { name: "Copy" }).last().click();
  await page.getByText("Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, `<script src="lemmus-parade.js" defer></script>\n<lemmus-parade lemmings="200" scales="2-6" speed="1"></lemmus-parade>`);
  assert.deepEqual(errors, []);
});

test("each snippet of the demo and of the manual shows lemmings on a page that has nothing else", async () => {
  const page = await site.browser.newPage();
  const errors = collectErrors(page);
  await page.goto(`${site.url}demo/`);
  await page.getByText(`scales="2-6"`).waitFor();
  const manual = readFileSync(join(ROOT, "docs/parade.md"), "utf8");
  const snippets = [...manual.matchAll(/```html\n([^`]*)```/g)].map((match) => match[1]);
  snippets.push(...(await page.locator(".snippet code").allTextContents()));
  assert.equal(snippets.length, 6);
  for (const [number, snippet] of snippets.entries()) {
    const address = `${site.url}package/snippet-${number}.html`;
    const body = `<!doctype html><link rel="icon" href="data:,">${snippet}`;
    await page.route(address, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(address);
    await page.waitForFunction(() => {
      const canvas = document.querySelector("lemmus-parade")?.shadowRoot?.querySelector("canvas");
      return canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    });
  }
  assert.deepEqual(errors, []);
});
