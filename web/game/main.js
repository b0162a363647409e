// Loads the game, and explains itself when it cannot run.

import { loadGames } from "./games.js";
import init, { start } from "./lemmus.js";
import { compiledModule } from "./module.js";
import { say, speak } from "./words.js";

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
    stopWith(say("page-graphics-lost"));
  });
  addEventListener("error", ({ error }) => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    stopWith(say("page-fault"), error);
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

speak(navigator.languages);
document.querySelector("#reload")?.addEventListener("click", () => location.reload());
if (!("WebAssembly" in globalThis)) {
  stopWith(say("page-needs-webassembly"));
} else if (!hasWebGL()) {
  stopWith(say("page-needs-webgl"));
} else {
  run().catch((error) => stopWith(say("page-not-loaded"), error));
}
