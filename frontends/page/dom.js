// Small ways to find and make elements. Text only ever goes in as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Leaves an unchanged text alone, or a screen reader would say it again.
 * @param {Element} element @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Whether `element` was last drawn from anything else. Most are as they were, and to touch them would cost a slow phone a frame.
 * @param {Element} element @param {unknown[]} facts
 */
export function isStale(element, ...facts) {
  const text = JSON.stringify(facts);
  return drawnFrom.get(element) !== text && Boolean(drawnFrom.set(element, text));
}

/** @param {string} tag @param {(Node | string)[]} children */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @param {string} action @param {string} label @param {string} detail @param {() => void} act */
export function makeChoice(action, label, detail, act) {
  const button = make("button", make("span", make("b", label), " ", make("small", detail)));
  button.dataset.action = action;
  button.onclick = act;
  return button;
}

/** @param {string} tag @param {Record<string, string>} attributes @param {Node[]} children */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} name @param {string} classes */
export function icon(name, classes = "") {
  return makeSvg("svg", { class: classes, viewBox: "-10 -10 20 20", "aria-hidden": "true" }, makeSvg("use", { href: `#icon-${name}` }));
}
