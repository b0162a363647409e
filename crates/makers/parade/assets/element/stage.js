// Whatever scrolls under the lemmings: the page, or a container in it. Each has a ground and a crowd of its own.

export class Stage {
  /** Its client area is what is in view, and its scroll area is the ground. */
  element;

  /** @param {Element} element */
  constructor(element) {
    this.element = element;
  }

  get size() {
    return [this.element.scrollWidth, this.element.scrollHeight];
  }

  /** How far the view is from the ground's top left. A browser counts from where reading starts. */
  get scrolled() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.element;
    const style = getComputedStyle(this.#isPage ? (document.body ?? this.element) : this.element);
    const reversed = this.#isPage || !style.display.endsWith("flex") ? "" : style.flexDirection;
    const startsRight = (style.direction === "rtl") !== (reversed === "row-reverse");
    return [
      scrollLeft + (startsRight ? scrollWidth - clientWidth : 0),
      scrollTop + (reversed === "column-reverse" ? scrollHeight - clientHeight : 0),
    ];
  }

  /** Where in the window its view is. */
  get view() {
    const { clientLeft, clientTop, clientWidth, clientHeight } = this.element;
    if (this.#isPage) return new DOMRect(0, 0, clientWidth, clientHeight);
    const { left, top } = this.element.getBoundingClientRect();
    return new DOMRect(left + clientLeft, top + clientTop, clientWidth, clientHeight);
  }

  /** Where in the window its ground's top left is. */
  get origin() {
    const [{ left, top }, [across, down]] = [this.view, this.scrolled];
    return [left - across, top - down];
  }

  /**
   * The part of its view that the containers round it do not hide.
   * @returns {DOMRect}
   */
  get unhidden() {
    if (this.#isPage) return this.view;
    const [own, outer] = [this.view, new Stage(scrollerOf(this.element)).unhidden];
    const [left, top] = [Math.max(own.left, outer.left), Math.max(own.top, outer.top)];
    const [right, bottom] = [Math.min(own.right, outer.right), Math.min(own.bottom, outer.bottom)];
    return new DOMRect(left, top, Math.max(right - left, 0), Math.max(bottom - top, 0));
  }

  get #isPage() {
    return this.element === pageScroller();
  }
}

export function pageScroller() {
  return document.scrollingElement ?? document.documentElement;
}

/**
 * The nearest container that an element can be scrolled in.
 * @param {Element} element
 */
export function scrollerOf(element) {
  const root = document.documentElement;
  for (let parent = element.parentElement; parent && parent !== root; parent = parent.parentElement) {
    // Unless the root has an overflow of its own, the body's is the page's.
    if (parent === document.body && getComputedStyle(root).overflow === "visible") break;
    const overflows = parent.scrollHeight > parent.clientHeight || parent.scrollWidth > parent.clientWidth;
    if (overflows && /auto|scroll/.test(getComputedStyle(parent).overflow)) return parent;
  }
  return pageScroller();
}
