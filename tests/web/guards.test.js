import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startGame } from "./support.js";

/** Sends a request as written, and resolves when the answer matches `until` or the connection ends. */
async function ask(game, { method = "GET", path = `/${game.url.search}`, headers = {}, body = "", until = /\r\n\r\n/ } = {}) {
  const socket = connect(game.url.port, "127.0.0.1").on("error", () => {});
  const all = { Host: game.url.host, ...(body ? { "Content-Length": Buffer.byteLength(body) } : {}), ...headers };
  socket.write(`${method} ${path} HTTP/1.1\r\n${Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`).join("")}\r\n${body}`);
  const answer = { socket, text: "" };
  answer.wait = (pattern) => new Promise((done) => {
    const look = () => pattern.test(answer.text) && done();
    socket.on("data", look).on("close", done);
    look();
  });
  socket.on("data", (bytes) => (answer.text += bytes));
  await answer.wait(until);
  return Object.assign(answer, { status: Number(answer.text.split(" ")[1]) });
}

const post = (game, command, headers = {}, query = game.url.search) => ask(game, { method: "POST", path: `/command${query}`, headers, body: JSON.stringify(command) });
const listen = (game) => ask(game, { path: `/events${game.url.search}`, until: /"event":"panel"/ });
const JUMP = { command: "jump", from: "d2", to: "d4" };

test("without the token, the right Host and its own Origin, nothing is read or changed", async (t) => {
  const game = await startGame(t);
  assert.equal(game.url.hostname, "127.0.0.1");
  for (const query of ["", "?token=", `?token=${"0".repeat(32)}`, `${game.url.search}0`]) {
    for (const path of ["/", "/index.html", "/events"]) assert.equal((await ask(game, { path: path + query })).status, 403);
    assert.equal((await post(game, JUMP, {}, query)).status, 403);
  }
  for (const headers of [{ Host: `evil.example:${game.url.port}` }, { Origin: "http://evil.example" }, { Origin: "null" }, { Origin: "http://127.0.0.1:1" }]) {
    assert.equal((await post(game, JUMP, headers)).status, 403);
    assert.equal((await ask(game, { path: `/events${game.url.search}`, headers })).status, 403);
  }
  assert.match((await listen(game)).text, /"jumps":\[\]/);
  assert.equal((await post(game, JUMP, { Origin: game.url.origin })).status, 204);
  assert.match((await ask(game)).text, /Content-Security-Policy: default-src 'none'; script-src 'self';/);
  assert.notEqual((await startGame(t)).url.search, game.url.search);
});

test("no request reaches a file or the server's settings", async (t) => {
  const game = await startGame(t);
  const file = join(game.home, "secret.yaml");
  writeFileSync(file, "directions: orthogonal\nlayout: oo_\n");
  assert.equal((await ask(game, { path: `/../../../..${file}${game.url.search}` })).status, 404);
  const events = await listen(game);
  await post(game, { command: "reset", board: file });
  await post(game, { command: "set", key: "web.listen", value: "127.0.0.2" });
  await post(game, { command: "set", key: "theme", value: "../pegboard" });
  await events.wait(/bad_value/);
  assert.match(events.text, /unknown_board[^]*unknown_setting[^]*bad_value/);
});

test("a body or a header past its limit is refused without being read", async (t) => {
  const game = await startGame(t);
  assert.equal((await post(game, JUMP, { "Content-Length": 1e9 })).status, 413);
  assert.equal((await post(game, JUMP, { "Transfer-Encoding": "chunked" })).status, 411);
  assert.equal((await post(game, JUMP, { "Content-Encoding": "gzip" })).status, 415);
  assert.equal((await ask(game, { method: "POST", path: `/command${game.url.search}`, body: "[[[" })).status, 400);
  assert.equal((await ask(game, { headers: Object.fromEntries(Array.from({ length: 9000 }, (_, i) => [`X-${i}`, i])) })).status, 400);
  assert.equal((await ask(game)).status, 200);
});

test("the 65th page is refused, and a vanished page frees its place", async (t) => {
  const game = await startGame(t);
  const pages = [];
  while (pages.length < 64) pages.push(await listen(game));
  assert.equal((await listen(game)).status, 503);
  assert.equal((await post(game, JUMP)).status, 204);
  for (const page of pages) await page.wait(/"jumps":\["d2-d4"\]/);
  pages[0].socket.destroy();
  while ((await listen(game)).status !== 200) await sleep(200);
});

test("stalled clients hold up neither another client nor quitting", async (t) => {
  const game = await startGame(t);
  (await listen(game)).socket.pause();
  for (let count = 0; count < 200; count++) {
    const socket = connect(game.url.port, "127.0.0.1").on("error", () => {});
    t.after(() => socket.destroy());
    await once(socket, "connect");
    socket.write("GET / HT");
  }
  const events = await listen(game);
  for (let count = 0; count < 150; count++) await post(game, { command: "set", key: "lang", value: count % 2 ? "en" : "el" });
  await post(game, JUMP);
  await events.wait(/"jumps":\["d2-d4"\]/);
  assert.match(events.text.slice(-20_000), /"jumps":\["d2-d4"\]/);
  game.child.kill("SIGINT");
  assert.equal(await game.exit, 0);
});

test("a page that keeps reading is not dropped in a burst of events", async (t) => {
  const game = await startGame(t, ["--frontend", "web,jsonl"]);
  const { socket } = await listen(game);
  socket.removeAllListeners("data");
  const commands = Array.from({ length: 300 }, (_, count) => ({ command: "set", key: "lang", value: count % 2 ? "en" : "el" }));
  game.child.stdin.write([...commands, JUMP].map((command) => `${JSON.stringify(command)}\n`).join(""));
  let hasJumped = false;
  for await (const line of createInterface(socket)) if ((hasJumped = line.includes('"jumps":["d2-d4"]'))) break;
  assert.ok(hasJumped);
});

test("a taken port is exit status 1, and a wrong one 2", async (t) => {
  const { url } = await startGame(t);
  const second = await startGame(t, ["--set", `web.port=${url.port}`]);
  assert.equal(await second.exit, 1);
  assert.match(second.errors, new RegExp(`${url.port}: \\w`));
  assert.equal(await (await startGame(t, ["--set", "web.port=70000"])).exit, 2);
});

test("the browser is opened at the printed address", async (t) => {
  const { home } = await startGame(t);
  writeFileSync(join(home, "xdg-open"), `#!/bin/sh\necho "$1" > ${home}/draft && /bin/mv ${home}/draft ${home}/opened\n`, { mode: 0o755 });
  const game = await startGame(t, ["--set", "web.open=on"], { PATH: home });
  while (!existsSync(join(home, "opened"))) await sleep(20);
  assert.equal(readFileSync(join(home, "opened"), "utf8").trim(), game.url.href);
});

test("an address not known to be loopback gets a QR code and a warning", async (t) => {
  const game = await startGame(t, ["--set", "web.listen=0x7f.0.0.1"]); // 127.0.0.1, spelt so as not to be recognised
  while (!game.errors.includes("trust")) await sleep(20);
  assert.match(game.errors, /█▀[^]*not encrypted/);
  assert.doesNotMatch((await startGame(t)).errors, /█/);
});

test("the address is kept in private from run to run, until it is renewed", async (t) => {
  const first = await startGame(t);
  const again = (flags) => startGame(t, flags, { HOME: first.home });
  const stop = (game) => game.child.kill("SIGINT") && game.exit;
  assert.equal(statSync(join(first.home, ".local/state/pegboard/web-address")).mode & 0o777, 0o600);
  const beside = await again();
  assert.notEqual(beside.url.port, first.url.port);
  await Promise.all([stop(first), stop(beside)]);
  const second = await again();
  assert.equal(second.url.href, first.url.href);
  await stop(second);
  const renewed = await again(["--set", "web.renew=on"]);
  const refusal = await ask(renewed, { path: `/${first.url.search}`, until: /<\/html>/ });
  assert.equal(refusal.status, 403);
  assert.match(refusal.text, /Open the one that the game printed/);
  await stop(renewed);
});
