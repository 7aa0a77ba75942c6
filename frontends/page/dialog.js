// The menus, the number box and the help.
import { forgetSteps, step, WAYS } from "./arrows.js";
import { copy, pasted, shareLink } from "./clipboard.js";
import { send } from "./connection.js";
import { byId, icon, make, setText } from "./dom.js";
import { pictureOf } from "./picture.js";
import { fileChoices } from "./transport.js";

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const digits = /** @type {HTMLInputElement} */ (byId("digits"));
let awaitsNumber = false;
let wantsFocus = false;
/** @type {Item[]} */
let items = [];
/** @type {Command | null} What the box's text or number is for. */
let takes = null;
let isText = false;
/** @type {Partial<Game>} */
let filledFrom = {};

/** The id of the control whose dialog is open, or "". */
export const openMenu = () => (dialog.open ? (dialog.dataset.menu ?? "") : "");
export const closeDialog = () => dialog.close();

/** @param {Item} item @param {Game} game */
function itemButton(item, game) {
  const button = make("button", make("span", make("b", item.label), " ", make("small", item.detail)));
  if (item.picture.length > 0) button.prepend(pictureOf(item));
  if (item.icon && item.aided) button.append(icon("hint", "mark aided help"));
  if (item.icon) button.append(icon(item.icon, `mark ${item.aided ? "aided" : item.icon}`));
  for (const axis of /** @type {const} */ (["x", "y"])) if (item.place) button.style.setProperty(`--${axis}`, `${item.place[axis]}`);
  button.ariaCurrent = `${item.current}`;
  button.onfocus = button.onpointerenter = () => setText(byId("detail"), item.place || item.tile ? item.detail : "");
  button.classList.toggle("copies", Boolean(item.copies));
  button.onclick = async () => {
    if (item.pastes) return pasted().then((text) => (text ? sendTyped(text) : digits.focus()));
    if (item.copies) return !(await shareLink(item.copies)) && (await copy(item.copies, dialog)) && setText(byId("detail"), game.look.texts.copied);
    send(item.command);
    const next = game.panel.controls.find(({ id }) => id === item.opens);
    if (next) openDialog(next, game);
    else if (!item.stays) closeDialog();
  };
  return button;
}

/** @param {LookEvent} look */
const helpSections = ({ help }) => help.map((section) => {
  const picture = section.picture.length > 0 ? [pictureOf(section)] : [];
  return make("section", ...picture, make("h3", section.title), ...section.lines.map((line) => make("p", line)));
});

/**
 * Brings the open dialog up to date, since another tab may change the game meanwhile.
 * @param {Game} game
 */
export function fillDialog(game) {
  const { menus, look, panel } = game;
  const control = panel.controls.find(({ id }) => id === dialog.dataset.menu);
  if (!control) return closeDialog();
  if (filledFrom.look === look && (filledFrom.menus === menus || ["files", "help"].includes(control.kind))) return;
  filledFrom = { menus, look };
  items = menus.menus[control.id] ?? [];
  const contents = byId("contents");
  setText(byId("dialog-title"), control.heading);
  byId("close").ariaLabel = look.texts.close;
  takes = control.takes;
  isText = control.kind === "text";
  byId("number").hidden = !takes;
  digits.inputMode = isText || control.value.includes("-") ? "text" : "numeric"; // not every keypad has a dash
  setText(byId("range"), control.prompt);
  setText(byId("play"), isText ? look.texts.ok : look.texts.play);
  dialog.dataset.layout = items[0]?.place ? "board" : items[0]?.tile ? "tiles" : "";
  for (const axis of /** @type {const} */ (["x", "y"])) contents.style.setProperty(`--last-${axis}`, `${Math.max(0, ...items.map(({ place }) => place?.[axis] ?? 0))}`);
  const focused = [...contents.children].findIndex((child) => child === document.activeElement);
  const others = { files: () => fileChoices(look), help: () => helpSections(look) }[control.kind];
  contents.replaceChildren(...(others?.() ?? items.map((item) => itemButton(item, game))));
  contents.tabIndex = control.kind === "help" ? 0 : -1; // so that the keyboard can scroll the help
  if (wantsFocus) focusFirst(control.kind);
  else /** @type {HTMLElement | undefined} */ (contents.children[Math.min(focused, contents.children.length - 1)])?.focus();
}

/** @param {string} kind */
function focusFirst(kind) {
  wantsFocus = false;
  byId("contents").scrollTop = 0;
  const first = /** @type {HTMLElement | null} */ (dialog.querySelector('[aria-current="true"]') ?? (items.length > 0 ? byId("contents").firstElementChild : null));
  // On a phone the box would bring up a keyboard, over the other choices.
  const wantsBox = ["number", "text"].includes(kind) && (items.length === 0 || !matchMedia("(pointer: coarse)").matches);
  (wantsBox ? digits : (first ?? byId("contents"))).focus();
}

/** @param {Control} control @param {Game} game */
export function openDialog({ id, kind, command, label }, game) {
  dialog.dataset.menu = id;
  wantsFocus = true;
  forgetSteps();
  for (const part of ["complaint", "detail"]) setText(byId(part), (digits.value = ""));
  if (!dialog.open) dialog.showModal();
  // A menu with a command is filled by the answer to it.
  filledFrom = command ? { menus: game.menus, look: game.look } : {};
  if (!command) return fillDialog(game);
  byId("number").hidden = kind !== "number";
  setText(byId("dialog-title"), label);
  byId("contents").replaceChildren();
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

function sendTyped(text = digits.value) {
  awaitsNumber = true;
  if (takes) send({ ...takes, [isText ? "text" : "number"]: text });
}

/** Whether each key is a letter of a text, and so no shortcut. */
export const takesText = () => dialog.open && isText;

export function watchDialog() {
  byId("close").onclick = closeDialog;
  // Not until the click: on a touch screen that comes last, and lands on whatever is under the finger by then.
  let beganOutside = false;
  dialog.onpointerdown = ({ target }) => { beganOutside = target === dialog; };
  dialog.onclick = ({ target }) => { if (target === dialog && beganOutside) closeDialog(); };
  byId("number").onsubmit = (event) => {
    event.preventDefault();
    sendTyped();
  };
  digits.onpaste = (event) => { // the box would join the lines of a solution
    if (takes?.command !== "paste") return;
    event.preventDefault();
    sendTyped(event.clipboardData?.getData("text"));
  };
  byId("contents").onkeydown = (event) => {
    const buttons = /** @type {HTMLElement[]} */ ([...byId("contents").querySelectorAll("button")]);
    const [index, way] = [buttons.indexOf(/** @type {HTMLElement} */ (event.target)), WAYS[event.key]];
    if (index < 0 || !way) return;
    event.preventDefault();
    const place = items[index]?.place;
    const row = items[index]?.tile ? buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length : 1;
    buttons[place ? step(index, place, way) : index + { up: -row, down: row, left: -1, right: 1 }[way]]?.focus();
  };
}
