// The second tap of a double tap must not press what the first one has brought up.
const MOST_MS = 400;
const MOST_PIXELS = 24;

/** @type {MouseEvent | null} */
let first = null;
let isSecond = false;

/** @param {Event} event */
function swallow(event) {
  if (!isSecond) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function watchDoubleTaps() {
  addEventListener("pointerdown", (event) => {
    isSecond = first !== null && event.timeStamp - first.timeStamp < MOST_MS && Math.hypot(event.x - first.x, event.y - first.y) < MOST_PIXELS;
    swallow(event);
  }, true);
  for (const type of ["touchstart", "mousedown"]) addEventListener(type, swallow, { capture: true, passive: false });
  addEventListener("click", (event) => {
    if (event.detail === 0) return; // a key's
    if (isSecond) return swallow(event);
    const target = /** @type {Element} */ (event.target);
    first = target.matches("dialog") || target.closest("button:not([data-hole], .repeats, #zoom *)") ? event : null;
  }, true);
}
