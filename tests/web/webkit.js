// Drives Debian's WebKit, which is Safari's engine, by WebDriver. It has as much of Playwright's interface as the main tests use.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const KEYS = { Tab: "\uE004", Enter: "\uE006", "\n": "\uE006", Shift: "\uE008", Escape: "\uE00C", Space: " ", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

async function until(what, check) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(20)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`);
}

function pageOn(ask) {
  const listeners = {};
  let onLoad = () => {};
  async function evaluate(code, ...args) {
    const script = `const done = arguments[${args.length}];
      if (!window.faults) addEventListener("error", ({ message }) => faults.push(message), (window.faults = []));
      (async () => { ${typeof code === "string" ? code : `return (${code})(...[...arguments].slice(0, -1))`} })()
        .then((value) => done({ value, faults: faults.splice(0) }), (error) => done({ failure: String(error) }));`;
    const { value, faults, failure } = await ask("execute/async", { script, args });
    if (failure) throw new Error(failure);
    for (const message of faults) listeners.pageerror({ message });
    return value;
  }
  const act = (type, actions) => ask("actions", { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const drag = (from, to = from) => act("pointer", [moveTo(from), { type: "pointerDown", button: 0 }, moveTo(to), { type: "pointerUp", button: 0 }]);
  const press = (keys) => act("key", ["keyDown", "keyUp"].flatMap((type) => keys.map((key) => ({ type, value: KEYS[key] ?? key }))));

  /** Each of `steps` is a selector and a text, within the element of the step before. */
  function locator(...steps) {
    const on = (use, ...args) => evaluate(`const element = arguments[0].reduce((outer, [selector, text]) => outer &&
      [...outer.querySelectorAll(selector)].find((each) => each.textContent.includes(text ?? "")), document); return (${use})(element, arguments[1]);`, steps, args[0] ?? null);
    const isVisible = () => on((element) => Boolean(element?.getClientRects().length));
    const isAttached = () => on((element) => Boolean(element));
    const states = { visible: isVisible, hidden: async () => !(await isVisible()), attached: isAttached, detached: async () => !(await isAttached()) };
    const waitFor = ({ state = "visible" } = {}) => until(`${steps} to be ${state}`, states[state]);
    const middle = () => until(`${steps} to take a click`, () => on((element) => {
      if (!element?.getClientRects().length || element.ariaDisabled === "true" || element.disabled) return null;
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }));
    const click = async () => drag(await middle());
    return {
      isVisible, waitFor, middle, click, tap: click, evaluate: on,
      first: () => locator(...steps),
      locator: (selector, { hasText } = {}) => locator(...steps, [selector, hasText]),
      textContent: () => waitFor({ state: "attached" }).then(() => on((element) => element.textContent)),
      boundingBox: () => on((element) => element.getBoundingClientRect().toJSON()),
      dragTo: async (other) => drag(await middle(), await other.middle()),
    };
  }

  const find = locator().locator;
  return {
    evaluate,
    locator: find,
    on: (name, listener) => (listeners[name] = listener),
    setDefaultTimeout() {},
    addInitScript: (script) => (onLoad = script),
    goto: (url) => ask("url", { url }).then(() => evaluate(onLoad)),
    reload: () => ask("refresh", {}).then(() => evaluate(onLoad)),
    click: (selector) => find(selector).click(),
    textContent: (selector) => find(selector).textContent(),
    waitForSelector: (selector, options) => find(selector).waitFor(options),
    waitForFunction: (check) => until(check, () => evaluate(`return Boolean((${check})())`)),
    setInputFiles: (selector, { name, buffer }) => find(selector).evaluate((input, file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      Object.assign(input, { files: transfer.files }).dispatchEvent(new Event("change"));
    }, { name, bytes: [...buffer] }),
    mouse: { click: (...place) => drag(place) },
    keyboard: { press: (chord) => press(chord.split("+")), type: async (text) => { for (const key of text) await press([key]); } },
  };
}

export async function launchWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const vacancy = createServer().listen(0, "127.0.0.1");
  await once(vacancy, "listening");
  const { port } = vacancy.address();
  await once(vacancy.close(), "close");
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore", env: { ...process.env, DISPLAY: `:${parseInt(display)}`, LANGUAGE: "en", NO_AT_BRIDGE: "1" } });
  const request = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await until("the driver", () => request("status", undefined, "GET").catch(() => null));
  return {
    /** One at a time, with one page. */
    async newContext({ viewport = { width: 1100, height: 760 } } = {}) {
      const { sessionId } = await request("session", { capabilities: { alwaysMatch: { timeouts: { script: 240_000 } } } });
      const ask = (path, body) => request(`session/${sessionId}/${path}`, body);
      await ask("window/rect", viewport);
      return { newPage: () => pageOn(ask), close: () => request(`session/${sessionId}`, undefined, "DELETE") };
    },
    close: () => [driver, screen].forEach((child) => child.kill()),
  };
}
