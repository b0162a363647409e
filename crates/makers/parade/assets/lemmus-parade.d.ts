/**
 * `<lemmus-parade>`, which importing this package defines.
 * Its attributes are `lemmings`, `scales`, `speed`, `seed`, `terrain` and `sprites`.
 */
export interface LemmusParade extends HTMLElement {
  /** Resolves once the present attributes have been drawn. */
  readonly ready: Promise<void>;
  /** How many lemmings there are, after any cap. It is 0 until the element is ready. */
  readonly count: number;
  /** Advances by some ticks, 1 unless given, and draws. With `speed="0"` nothing else moves the parade. */
  step(ticks?: number): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "lemmus-parade": LemmusParade;
  }
}
