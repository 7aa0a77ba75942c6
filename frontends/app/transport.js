// The app's transport: the engine is in a worker, so nothing that it does holds up the page.

// index.html runs this ahead of the page, so that the engine is compiled while the page loads.
const engine = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
const failure = new Promise((failed) => (engine.onerror = failed));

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
  failure.then(() => receive({ event: "lost" }));
  engine.onmessage = (/** @type {MessageEvent<FromEngine>} */ { data }) => {
    if ("events" in data) JSON.parse(data.events).forEach(receive);
    else download(data.name, data.text);
  };
  tell({ locales: navigator.languages.join(":"), address: new URL(".", location.href).href });
  // Without one, as over plain HTTP, it plays all the same but not offline.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/** @param {string} command */
export const post = (command) => tell({ command });

export const mostBytes = 65536;

/** @type {FileService} */
export const files = { open: (file) => tell({ file }), download: (what) => tell({ download: what }), hand: download };
