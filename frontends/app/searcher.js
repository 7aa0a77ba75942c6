// Searches on a worker of their own, one at a time. Each has a ticket, an address that is revoked to cancel it.

/** For a search that does not look at its ticket. Ending a worker is the last resort: Chromium lets it run for 2 s more. */
const GRACE_MS = 2000;
const IDLE_MS = 30_000;

let workersStarted = 0;

/** @param {ToSearchWorker} message See search-workers.js. */
const tell = (message) => postMessage(message);

/** @typedef {SearchOrder & {then: Task}} Job */

/**
 * @param {Code} code @param {(task: Task) => void} runOnce
 * @returns {Searcher}
 */
export function makeSearcher(code, runOnce) {
  /** Its number, or 0. */
  let worker = 0;
  /** @type {Job | null} */
  let wanted = null;
  /** @type {Job | null} */
  let running = null;
  let timer = 0;

  function end() {
    tell({ worker, order: null });
    worker = 0;
    running = null;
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
    if (!worker) tell({ worker: (worker = ++workersStarted), order: code });
    running = wanted;
    tell({ worker, order: { request: running.request, ticket: running.ticket } });
  }

  addEventListener("message", ({ data }) => { if (data.worker === worker) finish(data.found); });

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
