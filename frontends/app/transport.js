// The app's transport: the engine is in a worker, so nothing that it does holds up the page.

/** @type {Worker} */
let engine;

/** @param {ToEngine} message */
const tell = (message) => engine.postMessage(message);

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(event: GameEvent) => void} receive */
export function open(receive) {
  engine = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
  engine.onerror = () => receive({ event: "lost" });
  engine.onmessage = (/** @type {MessageEvent<FromEngine>} */ { data }) => {
    if ("events" in data) JSON.parse(data.events).forEach(receive);
    else download(data.name, data.text);
  };
  tell({ locales: navigator.languages.join(":") });
  // Without one, as over plain HTTP, it plays all the same but not offline.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/** @param {string} command */
export const post = (command) => tell({ command });

/** @type {FileService} */
export const files = { open: (file) => tell({ file }), download: (what) => tell({ download: what }) };
