// Draws the controls and the status.
import { isCutOff } from "./connection.js";
import { byId, icon, isStale, make, setText } from "./dom.js";

/**
 * Buttons are kept from one drawing to the next, so that they keep the focus.
 * @param {HTMLElement} parent @param {Control[]} controls @param {(control: Control) => Node[]} contents
 */
function drawButtons(parent, controls, contents) {
  if (!isStale(parent, controls, isCutOff())) return;
  const ids = controls.map((control) => control.id);
  if (parent.dataset.ids !== `${ids}`) parent.replaceChildren(...controls.map((control) => make("button", ...contents(control))));
  parent.dataset.ids = `${ids}`;
  controls.forEach(({ id, label, value, keys, enabled, on, heading }, index) => {
    const button = /** @type {HTMLElement} */ (parent.children[index]);
    button.dataset.control = id;
    if (parent.id === "beside-line") button.title = label;
    button.ariaDisabled = `${!enabled || isCutOff()}`;
    button.ariaPressed = on === null ? null : `${on}`;
    button.ariaHasPopup = heading ? "dialog" : null;
    button.ariaKeyShortcuts = keys[0] ?? null;
    const parts = button.querySelectorAll("small, b");
    if (parts.length > 0) [label, value].forEach((text, part) => setText(parts[part], text));
    else setText(/** @type {Element} */ (button.lastElementChild), label);
  });
}

/** @param {Game} game @param {string} rejection */
export function drawPanel({ panel, look }, rejection) {
  const { controls, status } = panel;
  const focused = document.activeElement;
  /** @param {string} group */
  const among = (group) => controls.filter((control) => control.group === group);
  drawButtons(byId("choosers"), among("choosers"), () => [icon("open"), make("span", make("small"), " ", make("b"))]);
  for (const row of /** @type {HTMLCollectionOf<HTMLElement>} */ (byId("actions").children))
    drawButtons(row, among(row.dataset.group ?? ""), (control) => [icon(control.icon), make("span")]);
  drawButtons(byId("beside-line"), among("line"), (control) => [icon(control.icon), Object.assign(make("span"), { className: "unseen" })]);
  drawButtons(byId("offers"), controls.filter((control) => panel.offers.includes(control.id)), () => [make("span")]);
  byId("offers").classList.toggle("only-here", among("offers").some((control) => panel.offers.includes(control.id)));
  if (!document.contains(focused))
    /** @type {HTMLElement} */ (document.querySelector('#holes [tabindex="0"]')).focus({ preventScroll: true });
  if (!isStale(byId("status"), panel.score, panel.title, status, rejection, look.lang)) return;
  for (const way of ["in", "out"]) byId(`zoom-${way}`).ariaLabel = look.texts[`zoom.${way}`];

  const complaint = panel.title ? "" : rejection; // an ending stays
  setText(byId("title"), (document.title = look.texts.title));
  setText(byId("score"), panel.score);
  setText(byId("ending"), panel.title);
  setText(byId("message"), complaint || status.text);
  setText(byId("advice"), status.aside);
  byId("message").className = complaint || status.warning ? "complaint" : status.lesson ? "lesson" : "";
  byId("status").className = status.tone;
  byId("badge").setAttribute("href", `#icon-${status.icon}`);
}

// Text that has to be scrolled must be within the keyboard's reach.
new ResizeObserver(([{ target: words }]) => {
  if (words.scrollHeight > words.clientHeight) words.setAttribute("tabindex", "0");
  else words.removeAttribute("tabindex");
}).observe(byId("words"));
