// The line of the game's jumps, to step or drag through.
import { isCutOff, send } from "./connection.js";
import { byId, isStale } from "./dom.js";

const slider = /** @type {HTMLInputElement} */ (byId("jumps"));
/** The jumps that there are, of those that the slider has room for. */
let length = 0;
let isDragged = false;

/** @param {Game} game */
export function drawTimeline({ panel: { line }, look: { texts, lang } }) {
  if (!isStale(slider, line, lang, isCutOff())) return;
  byId("timeline").hidden = line.room === 0;
  const room = Math.max(line.room, 1);
  length = line.jumps.length;
  slider.max = `${room}`;
  if (!isDragged) slider.value = `${line.played}`; // an answer may be to where the finger was a moment ago
  slider.disabled = length === 0 || isCutOff();
  slider.ariaLabel = texts.jumps;
  slider.ariaValueText = `${line.text} ${line.jumps[line.played - 1] ?? ""}`;
  byId("timeline").classList.toggle("has-mistake", line.mistake !== null);
  for (const [name, jumps] of Object.entries({ played: line.played, length, mistake: line.mistake ?? 0 }))
    byId("timeline").style.setProperty(`--${name}`, `${jumps / room}`);
}

export function watchTimeline() {
  slider.onpointerdown = () => { isDragged = true; };
  for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => { isDragged = false; });
  slider.oninput = () => {
    slider.value = `${Math.min(slider.valueAsNumber, length)}`;
    send({ command: "go", jumps: slider.valueAsNumber });
  };
}
