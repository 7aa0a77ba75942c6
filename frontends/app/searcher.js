// Searches on a worker of their own, one at a time. Each has a ticket, an address that is revoked to cancel it.

/** For a search that does not look at its ticket. Ending a worker is the last resort: Chromium lets it run for 2 s more. */
const GRACE_MS = 2000;
const IDLE_MS = 30_000;

/** @typedef {SearchOrder & {then: Task}} Job */

/**
 * @param {Code} code @param {(task: Task) => void} runOnce
 * @returns {Searcher}
 */
export function makeSearcher(code, runOnce) {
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
      URL.revokeObjectURL(done.ticket);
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
      worker = new Worker(code.worker, { type: "module" });
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = (event) => { event.preventDefault(); finish(""); };
      worker.postMessage(code);
    }
    running = wanted;
    worker.postMessage({ request: running.request, ticket: running.ticket });
  }

  /** @type {Searcher} */
  const searcher = {
    found: "",
    start(request, then) {
      searcher.cancel();
      wanted = { request, then, ticket: URL.createObjectURL(new Blob(["wanted"])) };
      next();
    },
    cancel() {
      if (!wanted) return;
      if (wanted === running) timer = setTimeout(end, GRACE_MS);
      URL.revokeObjectURL(wanted.ticket);
      wanted.then.delete();
      wanted = null;
    },
  };
  return searcher;
}
