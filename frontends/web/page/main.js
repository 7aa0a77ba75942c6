// The page holds no rule and no text: it draws the host's events, and sends it commands.
import { buildBoard, drawBoard } from "./board.js";
import { connect, pageId, send } from "./connection.js";
import { answerNumber, closeDialog, openDialog, openMenu, watchDialog } from "./dialog.js";
import { byId, setText } from "./dom.js";
import { wasDroppedOn, watchGestures } from "./gestures.js";
import { celebrate, leap } from "./motion.js";
import { drawPanel } from "./panel.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** Whole from the first panel on, before which nothing is drawn. */
const game = /** @type {Game} */ ({});
let rejection = "";
let hasEnded = false;

function draw() {
  if (!game.panel) return;
  main.hidden = false;
  main.dataset.status = game.state.status;
  buildBoard(game.board);
  drawBoard(game);
  drawPanel(game, rejection);
}

/** @param {StateEvent} state @param {StateEvent | undefined} before */
function showJump({ jumps, status }, before) {
  if (!game.look || jumps.length === 0 || `${jumps.slice(0, -1)}` !== `${before?.jumps}`) return;
  const [from, to] = jumps[jumps.length - 1].split("-");
  setText(byId("spoken"), game.look.texts["hole.jumped"].replace("{from}", from).replace("{to}", to));
  if (!wasDroppedOn(to)) leap(from, to);
  if (status === "won" || status === "perfect") celebrate(to, status === "won" ? 40 : 90);
}

/** @param {GameEvent} event */
function receive(event) {
  if (event.event === "quit") hasEnded = true;
  const trouble = hasEnded ? "web.ended" : event.event === "lost" ? "web.disconnected" : "";
  setText(byId("connection"), game.look?.texts[trouble] ?? "");
  main.classList.toggle("cut-off", trouble !== "");

  const before = game.state;
  if (["board", "state", "look", "menus", "panel"].includes(event.event)) Object.assign(game, { [event.event]: event });
  if (event.event === "look") {
    document.documentElement.lang = event.lang;
    for (const [name, colour] of Object.entries(event.colours)) document.documentElement.style.setProperty(`--${name}`, colour);
  } else if (event.event === "state") {
    rejection = "";
    if (event.id === pageId) answerNumber("");
    draw();
    showJump(event, before);
  } else if (event.event === "rejected" && event.id === pageId) {
    if (!answerNumber(event.message)) rejection = event.message;
    draw();
  } else if (event.event === "panel") {
    draw();
  }
}

/** @param {Control | undefined} control */
function activate(control) {
  if (control?.command) return send(control.command);
  if (game.state.showing) send({ command: "select" });
  if (control) openDialog(control, game);
}

/**
 * What a key types. Under a layout that is not Latin, the letter at its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  if (key === "F1") return "?";
  const isForeign = /^(?![\p{Script=Latin}\p{Script=Common}])./u.test(key);
  return (isForeign && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (!game.panel || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") return send({ command: "select" });
  const control = game.panel.controls.find(({ keys }) => [...keys].includes(letterOf(event)));
  if (control) event.preventDefault();
  if (!openMenu()) activate(control);
  else if (openMenu() === control?.id) closeDialog();
}

document.addEventListener("keydown", pressKey);
main.addEventListener("click", ({ target }) => {
  const id = /** @type {Element} */ (target).closest("button")?.dataset.control;
  if (id) activate(game.panel.controls.find((control) => control.id === id));
});
watchGestures();
watchDialog();
if (!document.documentElement.classList.contains("too-old")) connect(receive);
