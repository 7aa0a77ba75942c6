// The engine's files: those installed, and the player's own, which are kept in IndexedDB with the same paths and text as
// on a disk. The engine reads a copy in memory. It writes in a transaction, where it sees what other tabs have written.

/** Then the player is told. It is never given up on, since slow is not empty. */
const SLOW_MS = 2000;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((opened, failed) => {
    const request = indexedDB.open("pegboard");
    request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "path" });
    request.onsuccess = () => opened(request.result);
    request.onerror = failed;
  });
}

/** @param {Record<string, string>} installed @param {boolean} usesDatabase @param {StorageListener} listener */
export async function openStorage(installed, usesDatabase, { onSlow, onNews }) {
  /** @type {Map<string, Entry>} As the database last had them. */
  let kept = new Map();
  /** @type {Map<string, Entry | null>} What is not in the database yet, or could not be put there. Null is removed. */
  const unkept = new Map();
  /** @type {Set<string>} The paths that the running job has changed. */
  const touched = new Set();
  let isRefused = false;
  let boardsSeen = "";
  /** @type {IDBDatabase | null} */
  let database = null;
  let queue = Promise.resolve();
  const tabs = new BroadcastChannel("pegboard");

  /** @param {string} path */
  function find(path) {
    if (Object.hasOwn(installed, path)) return { text: installed[path], written: 0 };
    return (unkept.has(path) ? unkept : kept).get(path) ?? null;
  }

  /** @param {string} folder */
  function list(folder) {
    const paths = new Set([...Object.keys(installed), ...kept.keys(), ...unkept.keys()]);
    return [...paths].filter((path) => path.slice(0, path.lastIndexOf("/")) === folder && find(path));
  }

  /** @param {string} path @param {Entry | null} entry */
  function change(path, entry) {
    unkept.set(path, entry);
    touched.add(path);
  }

  /** @param {IDBObjectStore} store @param {() => void} job */
  function runIn(store, job) {
    touched.clear();
    job();
    // What an earlier failure left in memory goes in too, but never over a file that is there.
    for (const [path, entry] of unkept) if (entry && !kept.has(path)) touched.add(path);
    return [...touched].map((path) => {
      const entry = unkept.get(path);
      if (entry) store.put({ ...entry, path });
      else store.delete(path);
      return { path, entry };
    });
  }

  /** @param {() => void} [job] */
  async function attempt(job) {
    if (!usesDatabase) throw new Error("The player would not wait for it");
    const transaction = (database ??= await openDatabase()).transaction("files", job ? "readwrite" : "readonly");
    const store = transaction.objectStore("files");
    /** @type {ReturnType<typeof runIn>} */
    let changes = [];
    const all = store.getAll();
    await new Promise((committed, aborted) => {
      all.onsuccess = () => {
        kept = new Map(all.result.map((entry) => [entry.path, entry]));
        try {
          if (job) changes = runIn(store, job);
        } catch (error) {
          if (!(error instanceof DOMException)) throw error; // the engine's own
          aborted(error);
        }
      };
      transaction.oncomplete = committed;
      transaction.onabort = aborted;
    });
    for (const { path, entry } of changes) {
      if (entry) kept.set(path, entry);
      else kept.delete(path);
      unkept.delete(path);
    }
    if (changes.length > 0) tabs.postMessage("written");
  }

  /** @param {() => void} [job] A failure shows only once the job is over, so then the job is run again, and told of it. */
  async function persevere(job) {
    let isSlow = false;
    const timer = setTimeout(() => onSlow((isSlow = true)), SLOW_MS);
    // A phone may close the database while the app is in the background, so one failure is met by opening it again.
    const reopen = () => {
      database?.close();
      database = null;
      return attempt(job);
    };
    isRefused = await attempt(job).catch(reopen).then(() => false, () => true);
    if (isRefused) job?.();
    isRefused = false;
    clearTimeout(timer);
    if (isSlow) onSlow(false);
  }

  /** @param {() => void} [job] With none, it only reads. */
  const transact = (job) => (queue = queue.then(() => persevere(job)));

  tabs.onmessage = () => transact().then(onNews);
  await transact();
  return {
    find,
    list,
    transact,
    /** @param {string} path The engine makes its unwritten changes again, to what the database has. */
    forget: (path) => void unkept.delete(path),
    /** @param {string} path @param {string} text */
    put(path, text) {
      const latest = [...kept.values(), ...unkept.values()].reduce((time, entry) => Math.max(time, entry?.written ?? 0), 0);
      change(path, { text, written: latest + 1 });
      return !isRefused;
    },
    /** @param {string} path */
    remove: (path) => change(path, null),
    /** @param {string} path @param {string} to */
    rename(path, to) {
      change(to, find(path));
      change(path, null);
    },
    hasNewBoards() {
      const before = boardsSeen;
      boardsSeen = list("user/data/boards").map((path) => find(path)?.written).join();
      return boardsSeen !== before;
    },
  };
}
