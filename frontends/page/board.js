// Draws the board, and gives each hole a spoken name.
import { forgetSteps } from "./arrows.js";
import { isCutOff } from "./connection.js";
import { byId, icon, isStale, make } from "./dom.js";

/** @type {Map<string, {hole: Hole, button: HTMLElement, marble: HTMLElement}>} */
export const places = new Map();

/** The drawing's units to a hole. */
const UNIT = 100;
/** @type {Record<string, string>} What the same marks mean there. */
const IN_THE_EDITOR = { keeps: "winnable", loses: "unwinnable" };
/** @type {Hole[]} */
let builtFrom = [];

/**
 * Returns whether it is another board.
 * @param {BoardEvent} board
 */
export function buildBoard({ holes, links }) {
  if (holes === builtFrom) return false;
  builtFrom = holes;
  if (!isStale(byId("holes"), holes)) return false;
  const hadFocus = document.activeElement === document.body || byId("holes").contains(document.activeElement);
  const width = Math.max(...holes.map((hole) => hole.x));
  const height = Math.max(...holes.map((hole) => hole.y));
  byId("board").style.setProperty("--width", `${width}`);
  byId("board").style.setProperty("--height", `${height}`);
  for (const id of ["wood", "trail", "hint"]) byId(id).setAttribute("viewBox", [-0.8, -0.77, width + 1.6, height + 1.6].map((n) => n * UNIT).join(" "));
  for (const [side, size] of Object.entries({ width, height })) byId("grain").setAttribute(side, `${(size + 2) * UNIT}`);
  const bars = [...holes.map((hole) => [hole, hole]), ...links.map(([a, b]) => [holes[a], holes[b]])];
  byId("outline").setAttribute("d", bars.map(([a, b]) => `M${a.x * UNIT} ${a.y * UNIT}L${b.x * UNIT} ${b.y * UNIT}`).join(""));

  places.clear();
  forgetSteps();
  for (const hole of holes) {
    const marble = make("span");
    marble.className = "marble";
    const button = make("button", marble, icon("arrow", "arrow"), icon("won", "verdict"));
    button.dataset.hole = hole.name;
    button.tabIndex = -1;
    button.style.setProperty("--x", `${hole.x}`);
    button.style.setProperty("--y", `${hole.y}`);
    places.set(hole.name, { hole, button, marble });
  }
  byId("holes").replaceChildren(...[...places.values()].map((place) => place.button));
  focusHole(holes[holes.length >> 1].name, hadFocus);
  return true;
}

/**
 * Makes this hole the board's one Tab stop.
 * @param {string} name @param {boolean} takeFocus
 */
export function focusHole(name, takeFocus = true) {
  byId("holes").querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  places.get(name)?.button.setAttribute("tabindex", "0");
  if (takeFocus) places.get(name)?.button.focus({ preventScroll: byId("stage").classList.contains("pointing") });
}

/** @param {Game} game @param {string[]} refused The holes that a refusal names. */
export function drawBoard({ state, panel, look }, refused) {
  byId("board").ariaLabel = look.texts["hole.board"];
  const movable = new Set(state.legal.map((jump) => jump.split("-")[0]));
  const from = places.get(state.selected ?? "")?.hole;
  for (const [name, { hole, button }] of places) {
    const facts = Object.entries({
      peg: state.pegs.includes(name),
      empty: !state.pegs.includes(name) && !panel.absent.includes(name),
      absent: panel.absent.includes(name),
      selected: state.selected === name,
      target: state.targets.includes(name),
      keeps: panel.keeps.includes(name),
      loses: panel.loses.includes(name),
      hint: panel.hint.includes(name),
      mistake: panel.mistake.includes(name),
      finish: panel.finish.includes(name),
      figure: panel.figure.includes(name),
      last: panel.last_holes.includes(name),
      clear: panel.to_clear.includes(name),
      stranded: panel.stranded.includes(name),
    }).flatMap(([fact, holds]) => (holds ? [fact] : []));
    const colour = "ABC"[panel.colours.findIndex((holes) => holes.includes(name))];
    const looks = [panel.movable.includes(name) && "movable", refused.includes(name) && "refused", colour && `colour-${colour.toLowerCase()}`].filter(Boolean);
    const showsName = panel.labels || panel.named.includes(name) || refused.includes(name);
    if (!isStale(button, facts, looks, showsName, movable.has(name), state.targets.includes(name) && state.selected, look.lang, isCutOff())) continue;
    const label = [name, ...facts.map((fact) => look.texts[`hole.${(state.editing && IN_THE_EDITOR[fact]) || fact}`]), ...(colour ? [look.texts["hole.colour"].replace("{colour}", colour)] : [])].join(", ");
    button.querySelector(".name")?.remove();
    if (showsName) button.append(Object.assign(make("span", name), { className: "name" }));
    if (facts.includes("target") && from) button.style.setProperty("--heading", `${Math.atan2(hole.y - from.y, hole.x - from.x)}rad`);
    button.toggleAttribute("data-movable", movable.has(name));
    button.ariaDisabled = isCutOff() ? "true" : null;
    button.ariaLabel = label;
    button.title = looks.includes("movable") ? look.texts["hole.movable"] : "";
    button.className = [...facts, ...looks].join(" ");
    button.querySelector(".verdict use")?.setAttribute("href", facts.includes("loses") ? "#icon-stuck" : "#icon-won");
  }
  drawJump(byId("hinted-jump"), panel.hint, (length) => `M40 0A40 40 0 1 0-40 0A40 40 0 1 0 40 0H${length - 5}m-17-17 17 17-17 17`);
  drawJump(byId("last-jump"), panel.mistake.length > 0 ? [] : panel.last_jump, (length) => `M25 0A25 25 0 1 0-25 0A25 25 0 1 0 25 0H${length}`);
  drawJump(byId("lost-jump"), panel.mistake, (length) => `M0 0H${length - 30}m15-15 30 30m0-30-30 30`);
}

/** @param {Element} path @param {string[]} ends @param {(length: number) => string} shape Of a jump to the right. */
function drawJump(path, ends, shape) {
  if (!isStale(path, ends)) return;
  const [from, to] = ends.flatMap((name) => places.get(name)?.hole ?? []);
  if (!to) return path.removeAttribute("d");
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  path.setAttribute("transform", `translate(${from.x * UNIT} ${from.y * UNIT}) rotate(${degrees})`);
  path.setAttribute("d", shape(Math.hypot(to.x - from.x, to.y - from.y) * UNIT));
}
