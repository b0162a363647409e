// The WebAssembly module, whose functions are described in src/exports.rs.

/**
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(role: number, movesDown: number, width: number, height: number, x: number, y: number) => void} add_animation
 * @property {(step: number) => void} add_frame
 * @property {(part: number, colour: number, x: number, length: number, y: number) => void} add_run
 * @property {(width: number, height: number) => void} resize
 * @property {(count: number, smallest: number, largest: number, seed: number) => void} start_march
 * @property {(count: number, scale: number, seed: number) => void} start_page_walk
 * @property {(length: number) => number} ground_alpha
 * @property {(width: number) => void} set_ground
 * @property {() => number} count
 * @property {() => void} tick
 * @property {(left: number, top: number) => number} draw
 */

/**
 * Returns a function that makes a new engine. The module is compiled once, when it is first needed.
 * @param {string} base64
 * @returns {() => Promise<Engine>}
 */
export function engineMaker(base64) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let module;
  return async () => {
    module ??= WebAssembly.compile(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
    return /** @type {Engine} */ ((await WebAssembly.instantiate(await module)).exports);
  };
}
