// The worker's side of job.js.

import init, { beginSearch } from "./lemmus.js";

addEventListener("message", async ({ data: { module, order } }) => {
  try {
    await init({ module_or_path: module });
    const search = beginSearch(order);
    for (let news = search.advance(); news; news = search.advance()) {
      postMessage({ news });
      // A worker that never pauses runs on for seconds after it is told to stop.
      await new Promise((resolve) => setTimeout(resolve));
    }
  } catch (error) {
    postMessage({ error: `the search broke off: ${error instanceof Error ? error.message : error}` });
  }
});
