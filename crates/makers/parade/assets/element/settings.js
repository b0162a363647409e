// The element's attributes. Whatever makes no sense falls back, and whatever is too large is capped.

const DEFAULT_LEMMINGS = 20;
const MAX_LEMMINGS = 200_000;
const DEFAULT_SCALES = [2, 5];
const MAX_SCALE = 32;
const MAX_SPEED = 10;
const MAX_SEED = 2 ** 32 - 1;

/**
 * @typedef {object} Settings
 * @property {number} lemmings
 * @property {number[]} scales The smallest and the largest, in CSS pixels to a sprite's pixel.
 * @property {number} seed
 * @property {string | null} terrain
 * @property {string[]} sprites
 */

/**
 * @param {Element} element
 * @returns {Settings}
 */
export function readSettings(element) {
  const asked = new URLSearchParams(location.search).get("lemmings");
  const lemmings = amount(asked, MAX_LEMMINGS) ?? amount(element.getAttribute("lemmings"), MAX_LEMMINGS);
  return {
    lemmings: Math.floor(lemmings ?? DEFAULT_LEMMINGS),
    scales: readScales(element.getAttribute("scales")),
    seed: Math.floor(amount(element.getAttribute("seed"), MAX_SEED) ?? Math.random() * MAX_SEED),
    terrain: element.getAttribute("terrain"),
    sprites: element.getAttribute("sprites")?.match(/\S+/g) ?? [],
  };
}

/** @param {Element} element */
export function readSpeed(element) {
  return amount(element.getAttribute("speed"), MAX_SPEED) ?? 1;
}

/** @param {string | null} text */
function readScales(text) {
  const scales = (text?.match(/\d+(\.\d+)?/g) ?? []).map((scale) => Math.min(Math.max(Number(scale), 1), MAX_SCALE));
  return scales.length === 1 || scales.length === 2 ? [Math.min(...scales), Math.max(...scales)] : DEFAULT_SCALES;
}

/**
 * @param {string | null} text
 * @param {number} most
 */
function amount(text, most) {
  return text?.trim() && Number(text) >= 0 ? Math.min(Number(text), most) : null;
}
