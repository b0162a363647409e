// Fetches and compiles the game's WebAssembly, once for the page and all of its workers.

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @param {(bytes: number) => void} [onProgress] Hears how much has arrived so far. */
export function compiledModule(onProgress = () => {}) {
  return (compiled ??= compile(onProgress));
}

/** @param {(bytes: number) => void} onProgress */
async function compile(onProgress) {
  const response = await fetch(new URL("lemmus_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status} for ${response.url}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      onProgress((received += chunk.length));
      controller.enqueue(chunk);
    },
  });
  // The type is set here because some hosts do not know it.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}
