// The page's own few words. They are the messages in page.ftl, which the site's build puts into the page.

/**
 * Read only when needed, since a worker loads this file too and has no page.
 * @returns {Record<string, Record<string, string>>}
 */
function languages() {
  return JSON.parse(document.querySelector("#words")?.textContent ?? "");
}

/** @param {string} id */
export function say(id) {
  return languages()[document.documentElement.lang][id];
}

/**
 * Speaks the first of these languages that there is, or else English.
 * @param {readonly string[]} tags
 */
export function speak(tags) {
  const known = Object.keys(languages());
  const named = (/** @type {string} */ tag) => known.find((other) => other.toLowerCase() === tag.toLowerCase());
  document.documentElement.lang = tags.map((tag) => named(tag) ?? named(tag.split("-")[0])).find(Boolean) ?? "en";
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
}
