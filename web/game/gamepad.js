// The browser's gamepads. crates/app/src/web/gamepad.rs declares the same name.

/** Those of the standard gamepad that the game uses. */
const BUTTON_COUNT = 16;
/** A stick's trembling at rest must not wake the game. */
const LEAST_LEAN = 0.1;

/**
 * Browsers have no events for buttons, so this looks in every frame, for as long as a pad is connected.
 * @param {(...state: number[]) => void} onChange Gets a bit for each button that is down, and then the four axes.
 */
export function watchGamepads(onChange) {
  let told = String(stateOf([]));
  let isWatching = false;
  const look = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const state = stateOf(pads);
    if (String(state) !== told) onChange(...state);
    told = String(state);
    isWatching = pads.length > 0;
    if (isWatching) requestAnimationFrame(look);
  };
  const start = () => {
    if (!isWatching) requestAnimationFrame(look);
    isWatching = true;
  };
  addEventListener("gamepadconnected", start);
  // A site on plain HTTP has no gamepads in some browsers.
  if ("getGamepads" in navigator) start();
}

/**
 * All the pads count as one. A device with another layout, such as a wheel or pedals, is left out.
 * @param {Gamepad[]} pads
 */
function stateOf(pads) {
  const standard = pads.filter((pad) => pad.mapping === "standard");
  let buttons = 0;
  for (let index = 0; index < BUTTON_COUNT; index++) {
    if (standard.some((pad) => pad.buttons[index]?.pressed)) buttons |= 1 << index;
  }
  const lean = (/** @type {number} */ axis) =>
    standard.map((pad) => pad.axes[axis] ?? 0).find((value) => Math.abs(value) > LEAST_LEAN) ?? 0;
  return [buttons, ...[0, 1, 2, 3].map(lean)];
}
