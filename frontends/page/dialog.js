// The menus, the number box and the help.
import { send } from "./connection.js";
import { byId, icon, make, makeSvg, setText } from "./dom.js";
import { fileChoices } from "./files.js";

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const digits = /** @type {HTMLInputElement} */ (byId("digits"));
let awaitsNumber = false;
/** @type {Partial<Game>} */
let filledFrom = {};

/** The id of the control whose dialog is open, or "". */
export const openMenu = () => (dialog.open ? (dialog.dataset.menu ?? "") : "");
export const closeDialog = () => dialog.close();

/** @param {Item} item */
function miniature({ picture, row_height: rowHeight }) {
  /** @param {string} mark @param {number} width */
  const dots = (mark, width) => {
    const spots = picture.flatMap((row, y) => [...row].map((each, x) => (each === mark ? `M${x / 2} ${y * rowHeight}h0` : "")));
    return makeSvg("path", { d: spots.join(""), "stroke-width": `${width}` });
  };
  const [width, height] = [(Math.max(...picture.map((row) => row.length)) - 1) / 2, (picture.length - 1) * rowHeight];
  return makeSvg("svg", { class: "picture", viewBox: `-.5 -.5 ${width + 1} ${height + 1}`, "aria-hidden": "true" }, dots("o", 0.74), dots("_", 0.28));
}

/** @param {Item} item */
function itemButton(item) {
  const button = make("button", make("span", make("b", item.label), " ", make("small", item.detail)));
  if (item.picture.length > 0) button.prepend(miniature(item));
  if (item.icon) button.append(icon(item.icon, item.aided ? "mark aided" : "mark"));
  button.ariaCurrent = `${item.current}`;
  button.onclick = () => {
    send(item.command);
    closeDialog();
  };
  return button;
}

/**
 * Brings the open dialog up to date, since another tab may change the game meanwhile.
 * @param {Game} game
 */
export function fillDialog({ menus, look, panel }) {
  const control = panel.controls.find(({ id }) => id === dialog.dataset.menu);
  if (!control || (filledFrom.menus === menus && filledFrom.look === look)) return;
  filledFrom = { menus, look };
  const items = menus.menus[control.id];
  const contents = byId("contents");
  setText(byId("dialog-title"), control.label);
  byId("close").ariaLabel = look.texts.close;
  byId("number").hidden = control.kind !== "number";
  setText(byId("range"), `${look.texts.game_number} 1–${items?.length}`);
  setText(byId("play"), look.texts.play);
  const focused = [...contents.children].findIndex((child) => child === document.activeElement);
  const help = () => look.help.flatMap(({ title, lines }) => [make("h3", title), ...lines.map((line) => make("p", line))]);
  contents.replaceChildren(...(items?.map(itemButton) ?? (control.kind === "files" ? fileChoices(look, closeDialog) : help())));
  contents.tabIndex = control.kind === "help" ? 0 : -1; // so that the keyboard can scroll the help
  /** @type {HTMLElement | undefined} */ (contents.children[Math.min(focused, contents.children.length - 1)])?.focus();
}

/** @param {Control} control @param {Game} game */
export function openDialog({ id, kind }, game) {
  dialog.dataset.menu = id;
  filledFrom = {};
  fillDialog(game);
  setText(byId("complaint"), (digits.value = ""));
  dialog.showModal();
  const current = /** @type {HTMLElement | null} */ (dialog.querySelector('[aria-current="true"]'));
  (kind === "number" ? digits : (current ?? byId("contents"))).focus();
}

/**
 * The number box stays open until the host has accepted the number. Returns whether this answer was to it.
 * @param {string} complaint
 */
export function answerNumber(complaint) {
  if (!awaitsNumber) return false;
  awaitsNumber = false;
  setText(byId("complaint"), complaint);
  if (complaint) digits.select();
  else closeDialog();
  return true;
}

export function watchDialog() {
  byId("close").onclick = closeDialog;
  // Not until the click: on a touch screen that comes last, and lands on whatever is under the finger by then.
  let beganOutside = false;
  dialog.onpointerdown = ({ target }) => { beganOutside = target === dialog; };
  dialog.onclick = ({ target }) => { if (target === dialog && beganOutside) closeDialog(); };
  byId("number").onsubmit = (event) => {
    event.preventDefault();
    awaitsNumber = true;
    send({ command: "reset", game: digits.value, afresh: false });
  };
  byId("contents").onkeydown = ({ key, target }) => {
    const { previousElementSibling: previous, nextElementSibling: next } = /** @type {Element} */ (target);
    const neighbour = { ArrowUp: previous, ArrowLeft: previous, ArrowDown: next, ArrowRight: next }[key];
    if (neighbour instanceof HTMLButtonElement) neighbour.focus();
  };
}
