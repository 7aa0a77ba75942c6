// The page holds no rule and no text: it draws the host's events, and sends it commands.
import { buildBoard, drawBoard } from "./board.js";
import { openCodeInAddress } from "./clipboard.js";
import { connect, isCutOff, pageId, send } from "./connection.js";
import { answerNumber, closeDialog, fillDialog, openDialog, openMenu, takesText, watchDialog } from "./dialog.js";
import { byId, makeSvg, setText } from "./dom.js";
import { letGo, wasDroppedOn, watchGestures } from "./gestures.js";
import { celebrate, leap } from "./motion.js";
import { drawPanel } from "./panel.js";
import { drawTimeline, watchTimeline } from "./timeline.js";
import { keepInView, showWhole, watchZoom } from "./zoom.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** Whole from the first panel on, before which nothing is drawn. */
const game = /** @type {Game} */ ({});
let rejection = "";
/** @type {string[]} The holes that it names. */
let refused = [];
let hasEnded = false;
let isJumpNews = false;

function draw() {
  if (!game.panel) return;
  main.hidden &&= false;
  if (main.dataset.status !== game.state.status) main.dataset.status = game.state.status;
  if (main.dataset.tone !== game.panel.status.tone) main.dataset.tone = game.panel.status.tone;
  for (const id of ["stage", "status"]) byId(id).toggleAttribute("data-editing", game.state.editing !== null);
  const isNew = buildBoard(game.board);
  drawBoard(game, refused);
  drawTimeline(game);
  drawPanel(game, rejection);
  if (isNew) showWhole();
  keepInView(game);
}

/** @param {StateEvent} state */
function showJump({ last_jump: jump, status }) {
  if (!jump) return;
  setText(byId("spoken"), game.look.texts["hole.jumped"].replace("{from}", jump.from).replace("{to}", jump.to));
  if (!wasDroppedOn(jump.to)) leap(jump.from, jump.to);
  if (game.panel.status.tone === "good") celebrate(jump.to, status === "perfect" ? 90 : 40);
}

/** @param {LookEvent} look */
function wear({ lang, colours, icons }) {
  document.documentElement.lang = lang;
  for (const [name, colour] of Object.entries(colours)) document.documentElement.style.setProperty(`--${name}`, colour);
  byId("icons").replaceChildren(...Object.entries(icons).map(([name, lines]) => makeSvg("path", { id: `icon-${name}`, d: lines.map((line) => `M${line.join(" ")}`).join("") })));
}

/** @param {{event: string, text?: string}} event */
function showConnection({ event, text = "web.disconnected" }) {
  hasEnded = event === "quit" || (hasEnded && isCutOff());
  setText(byId("connection"), isCutOff() ? (game.look?.texts[hasEnded ? "web.ended" : text] ?? "") : "");
  if (main.classList.contains("cut-off") === isCutOff()) return;
  byId("not-loaded").hidden = Boolean(game.panel) || !isCutOff();
  if (main.classList.toggle("cut-off")) closeDialog();
  draw();
}

/** @param {GameEvent} event */
function receive(event) {
  showConnection(event);
  const before = game.state;
  if (["board", "state", "look", "menus", "panel"].includes(event.event)) Object.assign(game, { [event.event]: event });
  if (event.event === "look") {
    wear(event);
  } else if (event.event === "state") {
    [rejection, refused] = ["", []];
    if (event.id === pageId) answerNumber("");
    isJumpNews = Boolean(game.panel) && event.revision !== before.revision;
  } else if (event.event === "rejected" && event.id === pageId) {
    const message = event.message || game.look.texts.too_long; // the page's own has no words
    if (!answerNumber(message)) [rejection, refused] = [message, event.holes];
    draw();
  } else if (event.event === "panel") { // one follows every state
    draw();
    if (isJumpNews) showJump(game.state);
    isJumpNews = false;
    if (openMenu()) fillDialog(game);
    openCodeInAddress();
  }
}

/** @param {Control | undefined} control */
function activate(control) {
  if (isCutOff()) return;
  if (control?.interrupts ?? game.state.showing) send({ command: "select" });
  if (control?.command) send(control.command);
  if (control?.heading) openDialog(control, game);
}

/**
 * What a key types. Under a layout that is not Latin, the letter at its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  const isForeign = /^(?![\p{Script=Latin}\p{Script=Common}])./u.test(key);
  return (isForeign && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (!game.panel || event.altKey) return;
  if (event.key === "Escape") {
    letGo();
    if (!openMenu()) send({ command: "select" });
    return;
  }
  if (takesText()) return;
  if (event.repeat && ["Enter", " "].includes(event.key)) return event.preventDefault();
  const isChord = event.ctrlKey || event.metaKey;
  const key = (isChord ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "") + letterOf(event);
  const control = game.panel.controls.find(({ keys, shortcuts }) => [...keys, ...shortcuts].includes(key));
  if (isChord && !control) return; // it is the browser's
  if (control && [control.id, ""].includes(openMenu())) event.preventDefault();
  if (event.repeat && !control?.repeats) return;
  if (!openMenu()) activate(control);
  else if (openMenu() === control?.id) closeDialog();
}

document.addEventListener("keydown", pressKey);
document.addEventListener("paste", ({ clipboardData }) => { if (game.panel && !openMenu()) send({ command: "paste", text: clipboardData?.getData("text") ?? "" }); });
window.addEventListener("hashchange", () => { if (game.panel) openCodeInAddress(); });
main.addEventListener("click", ({ target }) => {
  const id = /** @type {Element} */ (target).closest("button")?.dataset.control;
  const control = game.panel.controls.find((each) => each.id === id);
  if (control?.enabled) activate(control);
});
watchGestures();
watchDialog();
watchZoom();
watchTimeline();
if (!document.documentElement.classList.contains("too-old")) connect(receive);
