// Turns elements of the page into ground: a box for those that show one, and otherwise the shapes of their letters.

import { pageScroller, scrollerOf } from "./stage.js";

const MAX_TERRAIN_ELEMENTS = 2000;
const MAX_STAGES = 8;
const MAX_LETTERS = 10_000;
const MAX_GROUND_SIDE = 16_384;
const MAX_GROUND_AREA = 4096 * 2048;
const ALWAYS_BOXES = "img, video, canvas, svg, iframe, input, textarea, select, button, hr";
/** A word of a script whose letters join or change places, or else one letter. */
const SHAPES = /(?:(?![\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{scx=Hani}\p{scx=Kana}\p{scx=Hira}])\p{L}\p{M}*)+|\S\p{M}*/gu;
const LETTERS = /\S\p{M}*/gu;

/**
 * The elements that show, by what they scroll in. With none, the page is an empty stage.
 * @param {string} selector
 * @returns {Map<Element, Element[]>}
 */
export function findTerrain(selector) {
  const found = new Map();
  for (const element of [...document.querySelectorAll(selector)].slice(0, MAX_TERRAIN_ELEMENTS).filter(isShown)) {
    const scroller = scrollerOf(element);
    if (!found.has(scroller) && found.size < MAX_STAGES) found.set(scroller, []);
    found.get(scroller)?.push(element);
  }
  return found.size > 0 ? found : found.set(pageScroller(), []);
}

/**
 * Text that changes whenever the ground would, and is much cheaper to make.
 * @param {Element[]} elements
 * @param {import("./stage.js").Stage} stage
 */
export function describeLayout(elements, stage) {
  const [x, y] = stage.origin;
  const places = elements.map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [[left - x, top - y, width, height].map(Math.round), element.textContent?.slice(0, 200)];
  });
  return String([stage.size, document.fonts.status, places]);
}

/**
 * Draws a stage's whole ground. Only the alpha matters.
 * @param {Element[]} elements
 * @param {import("./stage.js").Stage} stage
 * @param {number} cell CSS pixels to a pixel of the ground.
 */
export function drawGround(elements, stage, cell) {
  const [width, fullHeight] = stage.size.map((side) => Math.min(Math.ceil(side / cell) || 1, MAX_GROUND_SIDE));
  const height = Math.min(fullHeight, Math.floor(MAX_GROUND_AREA / width));
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("this browser cannot draw off screen");
  pen.scale(1 / cell, 1 / cell);
  const [x, y] = stage.origin;
  pen.translate(-x, -y);
  pen.textAlign = "left";
  let letters = MAX_LETTERS;
  for (const element of elements) {
    if (showsBox(element)) drawBox(pen, element);
    else letters -= drawLetters(pen, element, letters);
  }
  return pen.getImageData(0, 0, width, height);
}

/** @param {Element} element */
function isShown(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

/** @param {Element} element */
function showsBox(element) {
  const style = getComputedStyle(element);
  const hasBackground = style.backgroundImage !== "none" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
  return (
    element.matches(ALWAYS_BOXES) ||
    !element.textContent?.trim() ||
    (hasBackground && style.backgroundClip !== "text") ||
    Number.parseFloat(style.borderTopWidth) > 0 ||
    style.boxShadow !== "none"
  );
}

/**
 * @param {OffscreenCanvasRenderingContext2D} pen
 * @param {Element} element
 */
function drawBox(pen, element) {
  const corner = getComputedStyle(element).borderTopLeftRadius;
  for (const { left, top, width, height } of element.getClientRects()) {
    const radius = (Number.parseFloat(corner) || 0) * (corner.endsWith("%") ? Math.min(width, height) / 100 : 1);
    pen.beginPath();
    // A hairline must still fill a pixel of the ground.
    pen.roundRect(left, top, width, Math.max(height, 1 / pen.getTransform().a), radius);
    pen.fill();
  }
}

/**
 * Draws each letter where the browser has put it, so wrapping, kerning and alignment need no imitation.
 * @param {OffscreenCanvasRenderingContext2D} pen
 * @param {Element} element
 * @param {number} most
 * @returns {number} How many letters were drawn.
 */
function drawLetters(pen, element, most) {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  let drawn = 0;
  for (let text = texts.nextNode(); text?.parentElement; text = texts.nextNode()) {
    if (!isShown(text.parentElement)) continue;
    const style = getComputedStyle(text.parentElement);
    pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    pen.direction = style.direction === "rtl" ? "rtl" : "ltr";
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = pen.measureText("x");
    const node = text;
    const boxesOf = (/** @type {number} */ start, /** @type {string} */ letters) => {
      range.setStart(node, start);
      range.setEnd(node, start + letters.length);
      return [...range.getClientRects()].filter(({ width }) => width > 0);
    };
    for (const { 0: shape, index } of (text.textContent ?? "").matchAll(SHAPES)) {
      // A word that is broken over lines has no one place.
      for (const { 0: letters, index: offset } of shape.matchAll(boxesOf(index, shape).length > 1 ? LETTERS : /.+/g)) {
        drawn += letters.length;
        if (drawn > most) return most;
        const box = boxesOf(index + offset, letters).at(-1);
        const shown = style.textTransform === "uppercase" ? letters.toUpperCase() : letters;
        if (box) pen.fillText(shown, box.left, box.top + (box.height * ascent) / (ascent + descent));
      }
    }
  }
  return drawn;
}
