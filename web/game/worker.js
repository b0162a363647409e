// The worker's side of job.js.

import * as lemmus from "./lemmus.js";

addEventListener("message", async ({ data: { module, name, inputs } }) => {
  try {
    await lemmus.default({ module_or_path: module });
    postMessage({ answer: Reflect.get(lemmus, name)(...inputs) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
