// Keeps the app for use offline. All of a version's code is in a folder named after it, which index.html points to, so a
// page never runs parts of two.

/** Filled in by assemble.mjs. */
const { folder, paths } = /** @type {{folder: string, paths: string[]}} */ (JSON.parse("{manifest}"));
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheName = scope + folder;

async function install() {
  const responses = await Promise.all(paths.map((path) => fetch(path, { cache: "reload" })));
  const page = await responses[paths.indexOf("./")].clone().text();
  if (!responses.every((response) => response.ok) || !page.includes(folder)) throw new Error("The site is in the middle of an update");
  const cache = await caches.open(cacheName);
  await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
  await worker.skipWaiting();
}

async function activate() {
  // The last version stays, for tabs that still run it.
  const others = (await caches.keys()).filter((name) => name.startsWith(`${scope}app-`) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const found = (await caches.match(address, { cacheName, ignoreVary: true })) ?? (address === scope ? null : await caches.match(address, { ignoreVary: true }));
  return found ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => { if (event.request.method === "GET") event.respondWith(answer(event.request)); });
