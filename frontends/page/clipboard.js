// Copying, pasting, and the code at the end of the page's address.
import { send } from "./connection.js";
import { make } from "./dom.js";

/**
 * Over plain HTTP, as from a phone to the computer beside it, there is only the old way.
 * @param {string} text @param {Element} place Somewhere that can take the focus. @returns {Promise<boolean>}
 */
export async function copy(text, place) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const [box, focused] = [/** @type {HTMLTextAreaElement} */ (make("textarea", text)), /** @type {HTMLElement} */ (document.activeElement)];
    place.append(box);
    box.select();
    const isCopied = document.execCommand("copy");
    box.remove();
    focused.focus();
    return isCopied;
  }
}

/** @param {string} text Returns whether it has a link, and the browser has shown its share sheet. */
export async function share(text) {
  if (!/(^| )https?:/.test(text) || !navigator.share) return false;
  return navigator.share(text.startsWith("http") ? { url: text } : { text }).then(() => true, ({ name }) => name === "AbortError");
}

/** Nothing where the browser or the player refuses. */
export const pasted = async () => (await navigator.clipboard?.readText?.().catch(() => "")) ?? "";

/** The code is taken off the address, or a reload would deal it over the jumps played since. */
export function openCodeInAddress() {
  const code = location.hash.slice(1);
  if (!code) return;
  history.replaceState(null, "", location.pathname + location.search);
  send({ command: "reset", code });
}
