// What only the app does. page.test.js runs against it too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { bareEngine, compressedSize, serveApp } from "./app-support.js";
import { control, DESKTOP, HARD_TO_JUDGE, hole, launchBrowser, openPage, pegsLeft, PHONE, says, startScript } from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

const CROSS = "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4";

async function visit(t, device = DESKTOP, flags = [], prepare = () => {}) {
  const site = await serveApp(t, flags);
  const context = await browser.newContext(device);
  t.after(() => context.close());
  prepare(site);
  return { site, context, page: await openPage(context, site) };
}

async function jump(page, jumps) {
  for (const name of jumps.split(/[ -]/)) await hole(page, name).click();
}

async function choose(page, id, label) {
  await control(page, id).click();
  await page.locator("#contents button", { hasText: label }).first().click();
}

async function recordOf(page, label) {
  await control(page, "position").click();
  const detail = await page.locator("#contents button", { hasText: label }).first().locator("small").textContent();
  await page.click("#close");
  return detail;
}

async function download(page, what) {
  await control(page, "files").click();
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(`[data-action="${what}"]`)]);
  return readFileSync(await file.path(), "utf8");
}

const open = (page, name, text) => page.setInputFiles("#picker", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
const untilKept = (page, text) => page.evaluate((wanted) => new Promise((found, failed) => {
  setTimeout(failed, 15_000, new Error(`${wanted} was never kept`));
  indexedDB.open("pegboard").onsuccess = ({ target }) => setInterval(() => {
    target.result.transaction("files").objectStore("files").getAll().onsuccess = (all) => all.target.result.some((file) => file.text.replaceAll('"', "").includes(wanted)) && found();
  }, 30);
}), text);
const untilInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("a script of commands gives the same events as it does from jsonl", async (t) => {
  const commands = [
    { command: "select", hole: "d2", id: 1 }, { command: "select", hole: "Δ4" }, { command: "jump", from: "d2", to: "d4" }, { command: "undo" },
    { command: "redo" }, { command: "state" }, { command: "reset", game: "challenge-20-77" }, { command: "reopen" }, { command: "reset", game: 1.5 },
    { command: "reset", game: "cross" }, { command: "hint" }, { command: "jump", from: "d3", to: "d1" }, { command: "undo", to: "winnable" },
    { command: "set", key: "lang", value: "el" }, { command: "reset", board: "european" }, { command: "reset", board: "hexagon", game: "challenge-34-2" },
    { command: "reset", board: "nowhere" }, { command: "fly" }, [], { command: "reset", board: "triangular", game: 5 },
  ];
  const context = await browser.newContext();
  t.after(() => context.close());
  const engines = [startScript(t), await bareEngine(await context.newPage(), await serveApp(t))];
  for (const command of commands) {
    const [native, app] = await Promise.all(engines.map(async (ask) => (await ask(command, /"answer":true/)).events));
    assert.deepEqual(app.filter(({ event }) => !["look", "menus", "panel"].includes(event)), native);
  }
});

test("it speaks the browser's language at first, and then the one chosen", async (t) => {
  const { page } = await visit(t, { ...PHONE, locale: "el-GR" });
  await choose(page, "lang", "English");
  await untilKept(page, "lang: en");
  await page.reload();
  await says(page, "#actions", "Undo");
});

test("all its files come to 1 MB at most, compressed", () => {
  assert.ok(compressedSize() <= 1e6, `${compressedSize()} bytes`);
});

test("after one visit it installs, and plays and hints with no server", async (t) => {
  const { site, context, page } = await visit(t, PHONE);
  await untilInstalled(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) assert.equal(site.read(src).readUInt32BE(16), parseInt(sizes));
  assert.match(`${site.read("licences.txt")}`, /== glpk[^]*GNU GENERAL PUBLIC LICENSE/);
  assert.ok(site.asked.every((path) => path.startsWith(site.url.pathname)));
  await jump(page, "d2-d4");
  await untilKept(page, "d2-d4");
  await page.close();
  site.stop();
  const again = await openPage(context, site);
  await pegsLeft(again, 31);
  await control(again, "hint").tap();
  await says(again, "#advice", "Try");
  assert.deepEqual(again.complaints, []);
});

test("an update arrives whole or not at all, and loses nothing", async (t) => {
  const { site, context, page } = await visit(t);
  await untilInstalled(page);
  await jump(page, "d2-d4");
  const { read } = site;
  const [folder] = `${read("index.html")}`.match(/app-\w+/);
  const publish = (but) => (site.read = (path) => {
    if (path.includes(folder) || path.endsWith(but)) throw new Error("not there");
    const contents = read(path.replace("app-new", folder));
    return /\.(html|js|json)$/.test(path) ? `${contents}`.replaceAll(folder, "app-new").replace("undo: Undo", "undo: Take back") : contents;
  });
  const update = () => page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) await new Promise((changed) => (installing.onstatechange = changed));
  });
  publish("pegboard.wasm");
  await update();
  assert.match(await control(await openPage(context, site), "undo").textContent(), /Undo/);
  publish("nothing");
  await update();
  const fresh = await openPage(context, site);
  await says(fresh, "#actions", "Take back");
  await pegsLeft(fresh, 31);
  await control(page, "hint").click(); // the old tab can still start a search of its own version
  await says(page, "#advice", "Try");
});

test("two tabs lose nothing of each other's", async (t) => {
  const { site, context, page } = await visit(t);
  const other = await openPage(context, site);
  await choose(page, "position", "Cross");
  await jump(page, CROSS);
  await jump(other, "d2-d4 d5-d3 d7-d5 b4-d4 e4-c4 g4-e4");
  await untilKept(page, "pegs: 26");
  const later = await openPage(context, site);
  assert.deepEqual([await recordOf(later, "Cross"), await recordOf(later, "Classic")], ["Perfect in 5 moves", "Best so far: 26 pegs"]);
  await pegsLeft(later, 26);
  await later.keyboard.press("o");
  await pegsLeft(later, 1);
});

const BROKEN_STORAGE = {
  refused: "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };",
  full: "IDBObjectStore.prototype.put = function () { this.transaction.abort(); };",
};
for (const [trouble, sabotage] of Object.entries(BROKEN_STORAGE)) {
  test(`where storage is ${trouble} it says so once, plays on, and still gives the progress`, async (t) => {
    const { page } = await visit(t, DESKTOP, [], (site) => {
      const { read } = site;
      site.read = (path) => (path.endsWith("/storage.js") ? sabotage + read(path) : read(path));
    });
    await says(page, "#message", "cannot be saved");
    await choose(page, "position", "Cross");
    await jump(page, CROSS);
    await says(page, "#message", "A new best");
    await open(page, "row.yaml", "directions: orthogonal\nlayout: oo_");
    await pegsLeft(page, 2);
    assert.match(await download(page, "progress"), /row\.yaml[^]*moves: 5[^]*d2-d4/);
    assert.equal(await page.textContent("#message"), "Choose a peg.");
  });
}

test("a board file is opened or dropped, stays in the menu, and has its mistakes located", async (t) => {
  const { page } = await visit(t);
  await open(page, "bad.yaml", "directions: orthogonal\nlayout: oo_?");
  await says(page, "#message", "bad.yaml:2:12:");
  await open(page, "huge.yaml", "#".repeat(2 ** 20 + 1));
  await says(page, "#message", "limit of 1 MiB");
  await open(page, "english.yaml", Buffer.from("\uFEFFname: <b>Σειρά\r\ndirections: orthogonal\r\nlayout: oo_o", "utf16le"));
  await pegsLeft(page, 3);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["directions: orthogonal\nlayout: oo_oo"], "dropped.txt"));
    return transfer;
  });
  await page.dispatchEvent("#stage", "drop", { dataTransfer });
  await pegsLeft(page, 4);
  await untilKept(page, "board: dropped");
  await page.reload();
  await pegsLeft(page, 4);
  await choose(page, "board", "<b>Σειρά");
  await pegsLeft(page, 3);
  await choose(page, "board", "English");
  await pegsLeft(page, 32);
});

test("progress and a game are carried to another device", async (t) => {
  const [first, second] = [(await visit(t)).page, (await visit(t)).page];
  await choose(first, "position", "Cross");
  await jump(first, CROSS);
  await choose(first, "board", "Triangular");
  await jump(first, "a3-a1");
  await untilKept(first, "a3-a1");
  await open(second, "game.yaml", await download(first, "game"));
  await pegsLeft(second, 13);
  await open(second, "progress.yaml", await download(first, "progress"));
  await says(second, "#advice", "has been loaded");
  await choose(second, "board", "English");
  await pegsLeft(second, 1);
  assert.equal(await recordOf(second, "Cross"), "Perfect in 5 moves");
});

test("a long search holds up no tap, and a new position ends it", async (t) => {
  const { page } = await visit(t, DESKTOP, ["--set", "solver.coach-seconds=600"]);
  await choose(page, "board", "Wiegleb");
  await jump(page, HARD_TO_JUDGE);
  await control(page, "hint").click();
  await says(page, "#advice", "Thinking");
  await hole(page, "e2").click();
  await page.waitForSelector(".selected");
  await control(page, "undo").click();
  await pegsLeft(page, 38);
  assert.equal(await page.textContent("#advice"), "");
  await choose(page, "board", "English");
  await control(page, "hint").click();
  await says(page, "#advice", "Try");
});

test("past its memory a search says that it does not know", async (t) => {
  const context = await browser.newContext();
  t.after(() => context.close());
  const ask = await bareEngine(await context.newPage(), await serveApp(t, ["--set", "board=wiegleb", "--set", "solver.coach-seconds=600"]));
  for (const [from, to] of HARD_TO_JUDGE.split(" ").map((each) => each.split("-"))) await ask({ command: "jump", from, to }, /"answer":true/);
  const outlook = (await ask({ command: "set", key: "coach", value: "on" }, /"final":true/)).events.at(-1);
  assert.equal(outlook.winnable, null);
  assert.match(outlook.reason, /not known.*memory ran out/);
});

test("a board's figure is marked and can be made", async (t) => {
  const { page } = await visit(t, PHONE);
  await open(page, "pair.yaml", "directions: orthogonal\nlayout: [oo_, oo_]\nfinish: [c1, c2]");
  await page.waitForSelector('[aria-label="c2, empty, part of the figure"]');
  await control(page, "solution").tap();
  await says(page, "#message", "The figure is made, in 2 moves. That is par");
});

test("an engine that cannot be loaded is told of", async (t) => {
  const site = await serveApp(t);
  const { read } = site;
  site.read = (path) => (path.endsWith(".wasm") ? "cut short" : read(path));
  const page = await browser.newPage();
  await page.goto(site.url.href);
  await page.locator("#not-loaded", { hasText: "could not be loaded" }).waitFor();
});
