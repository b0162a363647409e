// Loads the game, and explains itself when it cannot run.

import { loadGames } from "./games.js";
import init, { start } from "./lemmus.js";
import { compiledModule } from "./module.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
const message = /** @type {HTMLElement} */ (document.querySelector("#message"));
const detail = /** @type {HTMLElement} */ (document.querySelector("#detail"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/**
 * @param {string} explanation
 * @param {unknown} [cause]
 */
function stopWith(explanation, cause) {
  message.textContent = explanation;
  detail.textContent = cause instanceof Error ? cause.message : String(cause ?? "");
  cover.className = "stopped";
  cover.hidden = false;
  canvas.hidden = true;
}

function hasWebGL() {
  const probe = document.createElement("canvas");
  const context = probe.getContext("webgl2") ?? probe.getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

function watchForFailure() {
  canvas.addEventListener("webglcontextlost", () => {
    stopWith("The browser has taken away the game's graphics. Reload to play on: your wins are kept.");
  });
  addEventListener("error", ({ error }) => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    stopWith("Lemmus has stopped because of a fault of its own. Reload to play on: your wins are kept.", error);
  });
}

/**
 * When Chromium emulates a phone, it reports the canvas's size in the real screen's pixels, and the game would think
 * itself too small to draw. With that report hidden, eframe works the size out, as it does in Safari.
 */
function distrustEmulatedPixels() {
  new ResizeObserver(([{ devicePixelContentBoxSize: reported, contentRect }]) => {
    if (reported && Math.abs(reported[0].inlineSize - contentRect.width * devicePixelRatio) > 2) {
      Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
    }
  }).observe(canvas);
}

async function run() {
  const [module, stored] = await Promise.all([compiledModule((bytes) => (progress.value = bytes)), loadGames()]);
  await init({ module_or_path: module });
  watchForFailure();
  distrustEmulatedPixels();
  await start(canvas, stored.games, stored.problems);
  cover.hidden = true;
  canvas.focus();
  // Some private windows refuse this, and the game then works online only.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

document.querySelector("#reload")?.addEventListener("click", () => location.reload());
if (!("WebAssembly" in globalThis)) {
  stopWith("Lemmus needs WebAssembly, which this browser lacks or has switched off. Allow it, or try another browser.");
} else if (!hasWebGL()) {
  stopWith(
    "Lemmus needs WebGL, which this browser lacks or has switched off. " +
      "Turn on graphics acceleration in its settings, or try another browser.",
  );
} else {
  run().catch((error) => stopWith("Lemmus could not be loaded. Check the connection and reload.", error));
}
