// Turns elements of the page into ground: a box for those that show one, and otherwise the shapes of their letters.

const MAX_TERRAIN_ELEMENTS = 2000;
const MAX_LETTERS = 10_000;
const MAX_GROUND_SIDE = 16_384;
const MAX_GROUND_AREA = 4096 * 2048;
const ALWAYS_BOXES = "img, video, canvas, svg, iframe, input, textarea, select, button, hr";

/**
 * @param {string} selector
 * @returns {Element[]}
 */
export function findTerrain(selector) {
  const elements = [...document.querySelectorAll(selector)].slice(0, MAX_TERRAIN_ELEMENTS);
  return elements.filter(isShown);
}

/**
 * Text that changes whenever the ground would, and is much cheaper to make.
 * @param {Element[]} elements
 */
export function describeLayout(elements) {
  const places = elements.map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [[left + scrollX, top + scrollY, width, height].map(Math.round), element.textContent?.slice(0, 200)];
  });
  return String([pageSize(), document.fonts.status, places]);
}

/**
 * Draws the whole page's ground. Only the alpha matters.
 * @param {Element[]} elements
 * @param {number} cell CSS pixels to a pixel of the ground.
 */
export function drawGround(elements, cell) {
  const [width, fullHeight] = pageSize().map((side) => Math.min(Math.ceil(side / cell) || 1, MAX_GROUND_SIDE));
  const height = Math.min(fullHeight, Math.floor(MAX_GROUND_AREA / width));
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("this browser cannot draw off screen");
  pen.scale(1 / cell, 1 / cell);
  pen.translate(scrollX, scrollY);
  let letters = MAX_LETTERS;
  for (const element of elements) {
    if (showsBox(element)) drawBox(pen, element);
    else letters -= drawLetters(pen, element, letters);
  }
  return pen.getImageData(0, 0, width, height);
}

/** The element whose client area is the window, and whose scroll area is the page. */
export function scroller() {
  return document.scrollingElement ?? document.documentElement;
}

function pageSize() {
  return [scroller().scrollWidth, scroller().scrollHeight];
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
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = pen.measureText("x");
    for (const { 0: letter, index } of (text.textContent ?? "").matchAll(/\S\p{M}*/gu)) {
      if (drawn++ >= most) return most;
      range.setStart(text, index);
      range.setEnd(text, index + letter.length);
      const { left, top, height } = range.getBoundingClientRect();
      const shown = style.textTransform === "uppercase" ? letter.toUpperCase() : letter;
      if (height > 0) pen.fillText(shown, left, top + (height * ascent) / (ascent + descent));
    }
  }
  return drawn;
}
