// Keeps the app for use offline. All of a version's code is in a folder named after it, which index.html points to, so a
// page never runs parts of two.

/** Filled in by assemble.mjs. */
const { folder, paths, catalogues } = /** @type {{folder: string, paths: string[], catalogues: string[]}} */ (JSON.parse("{manifest}"));
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheName = scope + folder;
const index = `${scope}index.html`;
/** @type {Promise<void> | null} */
let refilling = null;

/** @param {string} path A host may redirect it, and a page cannot be served from a response that was redirected. */
async function fetchAfresh(path) {
  const response = await fetch(path, { cache: path.startsWith(folder) ? "default" : "reload" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

const versions = async () => (await caches.keys()).filter((name) => name.startsWith(`${scope}app-`));

/** The languages that the player has used, which the engine's worker has put in a version's cache. */
async function cataloguesInUse() {
  const kept = (await Promise.all((await versions()).map(async (name) => (await caches.open(name)).keys()))).flat();
  return catalogues.filter((name) => kept.some(({ url }) => url.endsWith(`/${name}`))).map((name) => `${folder}/${name}`);
}

async function fill() {
  const wanted = [...paths, ...await cataloguesInUse()];
  const [atFolder, ...responses] = await Promise.all([fetchAfresh("./").catch(() => new Response()), ...wanted.map(fetchAfresh)]);
  const page = await responses[paths.indexOf("index.html")].clone().text();
  if (!page.includes(folder)) throw new Error("The site is in the middle of an update");
  const cache = await caches.open(cacheName);
  // Not every host serves a folder's index.html.
  if ((await atFolder.clone().text()) === page) await cache.put("./", atFolder);
  await Promise.all(wanted.map((path, place) => cache.put(path, responses[place])));
}

/** Any site of the same origin may empty the caches. */
async function refill() {
  const found = await Promise.all(paths.map((path) => caches.match(path, { cacheName })));
  if (found.includes(undefined)) await fill();
}

async function activate() {
  // The last version stays, for tabs that are still loading it or must restart their engine.
  const others = (await versions()).filter((name) => name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const found = await caches.match(address, address.startsWith(`${scope}app-`) ? {} : { cacheName });
  if (found) return found;
  // So that the address, which links are made from, is one that the host serves.
  return address === scope && (await caches.match(index, { cacheName })) ? Response.redirect(index) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil((refilling ??= refill().catch(() => {}).finally(() => (refilling = null))));
});
