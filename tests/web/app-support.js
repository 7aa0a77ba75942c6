// Serves the built app on loopback as a plain file server would: under a sub-path, with no special headers.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The bytes of those files, or else of all but the source and the languages, each compressed by gzip. */
export function compressedSize(names = readdirSync(process.env.APP, { recursive: true }).filter((name) => !/source|\.mo$/.test(name))) {
  const paths = names.map((name) => join(process.env.APP, name));
  return paths.filter((path) => statSync(path).isFile()).reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}

/** The app has no flags, so these are written into its defaults. */
function withSettings(text, flags) {
  const installed = JSON.parse(text);
  for (const [, key, value] of flags.join(" ").replace("--lang ", "--set lang=").matchAll(/--set (?:\w+\.)?(\S+)=(\S+)/g))
    installed["config/pegboard.yaml"] = installed["config/pegboard.yaml"].replace(new RegExp(`^( *${key}:).*`, "m"), `$1 ${value}`);
  return JSON.stringify(installed);
}

/** `site.read(path)` may be replaced, to serve something else. */
export async function serveApp(owner, flags = []) {
  const site = {
    asked: [],
    servesFolder: true,
    read(path) {
      const contents = readFileSync(join(process.env.APP, path));
      return path.endsWith("installed.json") ? withSettings(contents, flags) : contents;
    },
  };
  const server = createServer(({ url }, response) => {
    const path = url.replace(/^\/games\/pegs\//, "").replace(/^(\?.*)?$/, site.servesFolder ? "index.html" : "nothing");
    site.asked.push(url);
    try {
      const contents = site.read(path);
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(contents);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.stop = () => server.close().closeAllConnections();
  owner.after(site.stop);
  return Object.assign(site, { url: new URL(`http://127.0.0.1:${server.address().port}/games/pegs/`) });
}

/**
 * An engine of the app's with no page on it, in `page`'s site. `ask(command, until)` resolves to the events up to the
 * first that matches `until`, with the time that took.
 */
export async function bareEngine(page, site) {
  const { read } = site;
  site.read = (path) => (path === "blank.html" ? "" : read(path));
  await page.goto(new URL("blank.html", site.url).href);
  await page.evaluate(async (folder) => {
    window.engine = new Worker(`${folder}/engine-worker.js`, { type: "module" });
    (await import(new URL(`${folder}/search-workers.js`, location.href))).runSearchWorkersFor(window.engine);
    window.heard = [];
    window.engine.onmessage = ({ data }) => { window.heard.push(...JSON.parse(data.events ?? "[]").map((event) => JSON.stringify(event))); window.look?.(); };
    window.engine.postMessage({ locales: "en", address: "" });
  }, `${site.read("index.html")}`.match(/app-\w+/)[0]);
  return (command, until) => page.evaluate(([text, pattern]) => new Promise((done) => {
    const start = performance.now();
    window.look = () => {
      const end = window.heard.findIndex((event) => new RegExp(pattern).test(event));
      if (end < 0) return;
      window.look = null;
      done({ events: window.heard.splice(0, end + 1).map((event) => JSON.parse(event)), milliseconds: performance.now() - start });
    };
    window.engine.postMessage({ command: text });
  }), [JSON.stringify(command), until.source]);
}
