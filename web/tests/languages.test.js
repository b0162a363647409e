import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, useSite } from "./support/game.js";

const openTab = useSite();

test("the game and its page speak the browser's language, until the settings name another", async (context) => {
  const tab = await openTab(context, { ...DESKTOP, locale: "de-AT" });
  await tab.visit();
  assert.equal(await tab.page.getAttribute("html", "lang"), "de");
  assert.equal(await tab.page.textContent("#reload"), "Neu laden");

  await tab.press("Optionen", "Sprache", "Français");
  await tab.find("Langue");
  assert.equal(await tab.page.getAttribute("html", "lang"), "fr");
  assert.equal(await tab.page.textContent("#reload"), "Recharger");
});
