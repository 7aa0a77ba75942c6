// Searches on a worker of their own. With no shared memory the only way to stop one is to end it, which also frees its memory.

/** A search that is no longer wanted may be all but over, and then its worker is worth keeping. */
const GRACE_MS = 60;
const IDLE_MS = 30_000;

/** @typedef {{request: string, then: Task}} Job */

/**
 * @param {WebAssembly.Module} compiled @param {(task: Task) => void} runOnce
 * @returns {Searcher}
 */
export function makeSearcher(compiled, runOnce) {
  /** @type {Worker | null} */
  let worker = null;
  /** @type {Job | null} */
  let wanted = null;
  /** @type {Job | null} */
  let running = null;
  let timer = 0;

  function end() {
    worker?.terminate();
    worker = running = null;
    next();
  }

  /** @param {string} found Empty for a failure. */
  function finish(found) {
    const done = running === wanted ? wanted : null;
    running = null;
    if (done) {
      wanted = null;
      searcher.found = found;
      runOnce(done.then);
    }
    if (found) next();
    else end();
  }

  function next() {
    if (running) return;
    clearTimeout(timer);
    if (!wanted) return void (worker && (timer = setTimeout(end, IDLE_MS)));
    if (!worker) {
      worker = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = (event) => { event.preventDefault(); finish(""); };
      worker.postMessage(compiled);
    }
    running = wanted;
    worker.postMessage(running.request);
  }

  /** @type {Searcher} */
  const searcher = {
    found: "",
    start(request, then) {
      searcher.cancel();
      wanted = { request, then };
      next();
    },
    cancel() {
      if (wanted && wanted === running) timer = setTimeout(end, GRACE_MS);
      wanted?.then.delete();
      wanted = null;
    },
  };
  return searcher;
}
