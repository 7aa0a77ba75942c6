// The page's end of the engine's worker. index.html runs this first, so that the engine is compiled while the page loads.
import { runSearchWorkersFor } from "./search-workers.js";

/** One function, with a SIMD instruction inside a try. */
const SIMD_AND_EXCEPTIONS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 13, 1, 11, 0, 6, 64, 65, 0, 253, 15, 26, 25, 11, 11];

export const canRun = "WebAssembly" in self && WebAssembly.validate(new Uint8Array(SIMD_AND_EXCEPTIONS));

/** @type {(event: EngineEvent) => void} */
let deliver = () => {};
/** @type {((file: NamedText) => void)[]} */
let awaitingFiles = [];
let hasFailed = false;
let endSearches = () => {};

/** @param {string} name */
function spawn(name) {
  const spawned = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module", name });
  spawned.onmessage = (/** @type {MessageEvent<FromEngine>} */ { data }) => {
    if ("events" in data) JSON.parse(data.events).forEach(deliver);
    else if ("text" in data) awaitingFiles.shift()?.(data);
  };
  endSearches = runSearchWorkersFor(spawned);
  spawned.onerror = () => {
    stop();
    hasFailed = true;
    deliver({ event: "fault" });
  };
  return spawned;
}

let worker = canRun ? spawn("") : null;

function stop() {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  endSearches();
  awaitingFiles = [];
}

/** @param {ToEngine} message */
export const tell = (message) => worker?.postMessage(message);

/** @param {"game" | "progress"} download @returns {Promise<NamedText>} */
export function fileOf(download) {
  tell({ download });
  return new Promise((made) => awaitingFiles.push(made));
}

/** @param {(event: EngineEvent) => void} receive */
export function start(receive) {
  deliver = receive;
  if (hasFailed) return deliver({ event: "fault" });
  // Links lead to the address that was visited, since not every host serves a folder's index.html.
  tell({ locales: navigator.languages.join(":"), address: location.origin + location.pathname });
}

/** @param {boolean} usesStorage */
export function restart(usesStorage) {
  stop();
  hasFailed = false;
  worker = spawn(usesStorage ? "" : "without storage");
  start(deliver);
}
