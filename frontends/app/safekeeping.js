// Keeps the browser from clearing the app and the player's progress: by asking it, or else by helping the player to install.
import { openDialog } from "./dialog.js";
import { byId, icon, make, makeChoice } from "./dom.js";

/** After an ending, so that its celebration is over and no second tap lands on the note. */
const PAUSE_MS = 1500;

export const isInstalled = matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** @type {InstallPrompt | null} */
let installPrompt = null;
let hasAsked = false;
let isFirstPanel = true;
/** The position and its selection. A note goes when they change. */
let seen = "";
let timer = 0;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = /** @type {InstallPrompt} */ (event);
});

export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/**
 * Where the browser installs at a press, the app keeps its storage. On iOS it starts with none.
 * @param {Record<string, string>} texts @param {HTMLElement} backUp
 */
export function installingSteps(texts, backUp) {
  const heading = [make("h3", texts["files.install"]), make("p", texts["app.why_install"])];
  if (!installPrompt) return [...heading, make("ol", make("li", backUp), make("li", texts["app.add_to_home"]), make("li", texts["app.open_there"]))];
  const install = () => {
    installPrompt?.prompt().then(() => navigator.storage.persist());
    installPrompt = null;
    document.querySelector("dialog")?.close();
  };
  return [...heading, makeChoice("prompt", texts["app.install_now"], texts["app.install_now_detail"], install), backUp];
}

/** @param {string} name Where even this cannot be stored, the player has been told that nothing is saved. */
function isFirstTime(name) {
  try {
    const key = `${new URL(".", location.href).pathname} ${name}`;
    if (localStorage.getItem(key)) return false;
    localStorage.setItem(key, "told");
    return true;
  } catch {
    return false;
  }
}

/** @param {Game} game @param {string} name @param {string} action The entry of Files that its button presses. */
function noteOnce(game, name, action) {
  const { texts } = game.look;
  if (!isFirstTime(name)) return;
  const [go, close] = [make("button", texts[`app.${name}_button`]), make("button", icon("close"))];
  const note = Object.assign(make("div", make("p", texts[`app.${name}`]), go, close), { id: "note", role: "status" });
  close.ariaLabel = texts.close;
  close.onclick = () => note.remove();
  go.onclick = () => {
    note.remove();
    const files = game.panel.controls.find(({ id }) => id === "files");
    if (files) openDialog(files, null, game);
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-action="${action}"]`))?.click();
  };
  byId("stage").after(note);
}

/** @param {Game} game */
export function followProgress(game) {
  const { state, panel } = game;
  if (state.can_undo || state.can_redo) askToPersist();
  const now = `${state.code} ${state.selected}`;
  if (now !== seen) {
    seen = now;
    clearTimeout(timer);
    byId("note")?.remove();
    const hasJustEnded = state.last_jump && state.status !== "playing";
    const warn = async () => { if (!(await navigator.storage?.persisted?.()) && now === seen) noteOnce(game, "at_risk", "install"); };
    if (hasJustEnded && !isInstalled) timer = setTimeout(warn, PAUSE_MS);
  }
  if (!isFirstPanel) return;
  isFirstPanel = false;
  if (isInstalled && panel.offers.includes("learn")) noteOnce(game, "bring", "open");
  // Only now, since it fetches everything. Without one, as over plain HTTP, the app plays but not offline.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
