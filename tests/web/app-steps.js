// What a player does in the app, for its tests.
import { readFileSync } from "node:fs";
import { serveApp } from "./app-support.js";
import { control, DESKTOP, hole, item, openPage, press } from "./support.js";

export const CROSS = "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4";

/** `prepare(site, context)` runs before the first page is opened. */
export const visitor = (browser) => async (t, device = DESKTOP, flags = [], prepare = () => {}) => {
  const site = await serveApp(t, flags);
  const context = await browser.newContext(device);
  t.after(() => context.close());
  await prepare(site, context);
  return { site, context, page: await openPage(context, site) };
};

/** Has the site serve `script` ahead of one of the app's own. */
export function sabotage(site, name, script) {
  const { read } = site;
  site.read = (path) => (path.endsWith(`/${name}`) ? `${script}\n${read(path)}` : read(path));
}

export async function jump(page, jumps) {
  for (const name of jumps.split(/[ -]/)) await hole(page, name).click();
}

/** `ids` are the controls to press in turn. */
export async function choose(page, ids, label) {
  await press(page, ...ids.split(" "));
  await item(page, label).click();
}

export async function recordOf(page, label) {
  await control(page, "position").click();
  const detail = await item(page, label).locator("small").textContent();
  await page.click("#close");
  return detail;
}

export async function download(page, what) {
  await press(page, "home", "settings", "files");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(`[data-action="${what}"]`)]);
  return readFileSync(await file.path(), "utf8");
}

export const open = (page, name, text) => page.setInputFiles("#picker", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
export const untilKept = (page, text) => page.evaluate((wanted) => new Promise((found, failed) => {
  setTimeout(failed, 15_000, new Error(`${wanted} was never kept`));
  indexedDB.open("pegboard").onsuccess = ({ target }) => setInterval(() => {
    target.result.transaction("files").objectStore("files").getAll().onsuccess = (all) => all.target.result.some((file) => file.text.replaceAll('"', "").includes(wanted)) && found();
  }, 30);
}), text);
export const untilInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
