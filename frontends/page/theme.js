// Puts on the look's language, icons and colours.
import { byId, makeSvg } from "./dom.js";

const wishes = { contrast: matchMedia("(prefers-contrast: more)"), light: matchMedia("(prefers-color-scheme: light)") };
const root = document.documentElement;

/** @param {LookEvent} look */
export function wear(look) {
  const [wish = ""] = Object.entries(wishes).find(([, query]) => query.matches) ?? [];
  const colours = look.system_colours[wish] ?? look.colours;
  root.lang = look.lang.replace("_", "-");
  for (const [name, colour] of Object.entries(colours)) root.style.setProperty(`--${name}`, colour);
  document.querySelector('[name="theme-color"]')?.setAttribute("content", colours.background);
  byId("icons").replaceChildren(...Object.entries(look.icons).map(([name, lines]) => makeSvg("path", { id: `icon-${name}`, d: lines.map((line) => `M${line.join(" ")}`).join("") })));
  for (const query of Object.values(wishes)) query.onchange = () => wear(look);
}
