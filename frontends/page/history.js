// Each dialog is an entry in the browser's history, so that Back goes back.

/** @typedef {{id: string, command: Command | null}} Step A control's id, and the command that fills its dialog. */

/** @type {Step[]} The open dialog comes last. */
export let trail = [];
/** Going back takes a while, and nothing may be pushed meanwhile. */
let queue = Promise.resolve();
/** @type {(() => void) | null} */
let onLeft = null;

/** @param {Step[]} steps */
function push(steps) {
  trail = steps;
  queue = queue.then(() => history.pushState(steps, ""));
}

/** @param {Step} step */
export const enter = (step) => push([...trail, step]);

/** @param {boolean} mayReturn Whether Back is to bring the dialog back. */
export function leave(mayReturn) {
  const depth = trail.length;
  if (depth === 0) return;
  if (mayReturn) return push([]);
  trail = [];
  queue = queue.then(() => new Promise((left) => {
    onLeft = () => left(null);
    setTimeout(left, 1000); // a browser keeps only so many entries
    history.go(-depth);
  })).then(() => { onLeft = null; });
}

/** @param {(step: Step | undefined) => void} show */
export function watchHistory(show) {
  history.replaceState(null, "");
  addEventListener("popstate", ({ state }) => (onLeft ? onLeft() : show((trail = state ?? []).at(-1))));
}
