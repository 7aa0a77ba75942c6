// Animations. They only decorate the latest state, and there are none for a player who asks for reduced motion.
import { places } from "./board.js";
import { make } from "./dom.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} fromName @param {string} toName */
export function leap(fromName, toName) {
  const [from, to] = [places.get(fromName), places.get(toName)];
  if (reduced.matches || !from || !to) return;
  const [x, y] = [from.hole.x - to.hole.x, from.hole.y - to.hole.y];
  to.marble.animate(
    { translate: [`${x}em ${y}em`, `${x / 2}em ${y / 2 - 0.34}em`, "0 0"], scale: [1, 1.22, 1], zIndex: [3, 3, 3] },
    { duration: 220, easing: "ease-in-out" },
  );
}

/** @param {string} hole @param {number} pieces */
export function celebrate(hole, pieces) {
  const box = places.get(hole)?.button.getBoundingClientRect();
  if (reduced.matches || !box) return;
  for (let count = 0; count < pieces; count++) {
    const piece = make("span");
    piece.className = "confetti";
    const colour = ["peg", "hint", "good", "focus", "bad"][count % 5];
    Object.assign(piece.style, { left: `${box.x + box.width / 2}px`, top: `${box.y + box.height / 2}px`, background: `var(--${colour})` });
    const [angle, reach] = [Math.random() * 2 * Math.PI, box.width * (0.8 + Math.sqrt(pieces / 12) * Math.random())];
    const flight = { translate: ["0 0", `${Math.cos(angle) * reach}px ${Math.sin(angle) * reach + 40}px`], rotate: ["0rad", `${angle * 2}rad`], opacity: [1, 1, 1, 0] };
    document.body.append(piece);
    piece.animate(flight, { duration: 1500, easing: "cubic-bezier(.1, .7, .5, 1)" }).onfinish = () => piece.remove();
  }
}
