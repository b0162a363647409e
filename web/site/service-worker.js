// Keeps a whole copy of the site, so that it works offline. `cargo xtask web` fills in the double braces.
//
// The game's folder is named after its contents, so its files never change and a page never mixes two versions.
// Everything else is asked of the network first, which makes a new version show on the next visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FILES = "{{files}}".split(" ");
const CACHE_PREFIX = `lemmus ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}{{version}}`;
const PATIENCE_MILLISECONDS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(storeSite()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  const isFixed = request.url.startsWith(`${worker.registration.scope}game-`);
  event.respondWith(isFixed ? storedOrFetched(request) : fetchedOrStored(request));
});

async function storeSite() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  // The version before this one stays, as a tab that still runs it may yet start a worker.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function storedOrFetched(request) {
  return (await caches.match(request)) ?? fetch(request);
}

/** @param {Request} request */
async function fetchedOrStored(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const stored = await caches.match(address, { cacheName: CACHE, ignoreSearch: true });
  if (!stored) return fetch(request);
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const fetched = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => undefined), tooLate]);
  // A host may have redirected `index.html` to its folder, and browsers refuse such a response for a page.
  return fetched?.ok ? fetched : new Response(stored.body, stored);
}
