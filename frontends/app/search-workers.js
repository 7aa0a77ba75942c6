// The page starts the search workers for the engine, and passes their messages on. Firefox now and then never returns
// from starting a worker inside a worker, which would freeze the game.

/**
 * Returns what ends them all.
 * @param {Worker} engine
 */
export function runSearchWorkersFor(engine) {
  /** @type {Map<number, Worker>} */
  const workers = new Map();
  /** @param {ToSearchWorker} message */
  function obey({ worker: id, order }) {
    if (order && "compiled" in order) {
      const worker = new Worker(order.worker, { type: "module" });
      worker.onmessage = ({ data }) => engine.postMessage({ worker: id, found: data });
      worker.onerror = (event) => { event.preventDefault(); engine.postMessage({ worker: id, found: "" }); };
      workers.set(id, worker);
    }
    if (order) return workers.get(id)?.postMessage(order);
    workers.get(id)?.terminate();
    workers.delete(id);
  }
  engine.addEventListener("message", ({ data }) => { if ("worker" in data) obey(data); });
  return () => workers.forEach((worker) => worker.terminate());
}
