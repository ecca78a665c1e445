import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, copyFileSync, existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { Player, sampleGame, sampleGames } from "../support/api.js";
import { expect, test } from "../support/fixtures.js";
import { UNPRIVILEGED } from "../support/helper.js";
import { BINARY, Server } from "../support/server.js";

/** Sends the head of a request, and leaves its body to the caller. */
async function beginRequest(server, length) {
  const socket = connect(new URL(server.url).port, "127.0.0.1");
  socket.write(`POST /api/record_game HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: ${length}\r\n\r\n`);
  return { socket, first: String(await once(socket, "data")) };
}

test("each size limit answers with a 4xx that names it", async ({ server }) => {
  const player = new Player(server);
  expect((await beginRequest(server, 1e9)).first).toMatch(/^HTTP\/1.1 413[^]*body size limit is 262144 bytes/);
  const unmeasured = await fetch(`${server.url}/api/record_game`, { method: "POST", duplex: "half", body: new Blob([" ".repeat(262_145)]).stream() });
  expect(unmeasured.status).toBe(413);
  for (const [name, args, limit] of [
    ["list_games", { limit: 501 }, "1 to 500"],
    ["list_games", { limit: 0 }, "1 to 500"],
    ["upload_changes", { games: sampleGames(501) }, "500 changes"],
  ]) {
    const { status, body } = await player.call(name, args);
    expect([status, body.message]).toEqual([400, expect.stringContaining(limit)]);
  }
  expect((await player.call("nothing")).status).toBe(404);
  expect((await fetch(`${server.url}/api/list_games`)).status).toBe(405);
});

test("a body that never comes gets a 408", async ({ server }) => {
  const { socket } = await beginRequest(server, 10);
  expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 408[^]*time limit/);
});

test("the rate limit believes a forwarded address only when told to, and spares the pages", async ({ startServer }) => {
  const statuses = async (server, addresses) => {
    const answers = [];
    for (const address of addresses) answers.push(await new Player(server).call("get_opponent", {}, { "x-forwarded-for": address }));
    expect(answers[2].body.message).toContain("2 requests a minute");
    expect(Number(answers[2].headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await fetch(server.url)).status).toBe(200);
    return answers.map(({ status }) => status);
  };
  const addresses = ["192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"];
  expect(await statuses(await startServer("--rate-limit", "2"), addresses)).toEqual([200, 200, 429, 429]);
  expect(await statuses(await startServer("--rate-limit", "2", "--trust-proxy"), addresses)).toEqual([200, 200, 429, 200]);
});

test("SIGTERM lets a request in flight finish, and the log holds no key", async ({ server }) => {
  const player = new Player(server);
  await player.call(player.key);
  await player.call("record_game", { game: player.key });
  const body = JSON.stringify({ player: player.key, game: sampleGame() });
  const { socket } = await beginRequest(server, body.length);
  const stopped = server.stop("SIGTERM");
  await expect.poll(() => fetch(server.url).then(() => "open", () => "closed")).toBe("closed");
  socket.write(body);
  expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 200/);
  expect(await stopped).toBe(0);
  expect(server.log).toContain("/api/record_game");
  expect(server.log).not.toContain(player.key);
});

test("by default the database is made in the user's data folder", async ({ database }) => {
  test.skip(process.platform !== "linux", "the folder is found through XDG_DATA_HOME");
  const home = dirname(database.replace("sqlite:", ""));
  const server = await Object.assign(new Server([]), { env: { XDG_DATA_HOME: home } }).start();
  expect(await new Player(server).record(sampleGame())).toBe(200);
  await server.stop();
  expect(existsSync(join(home, "fourfall", "fourfall.db"))).toBe(true);
});

test("started on a read-only SQLite file, /healthz fails until the file can be written", async ({ server, database }) => {
  await server.stop();
  const file = database.replace("sqlite:", "");
  // Root could write all the same, and another user may not be able to reach the build.
  const copy = join(dirname(file), "fourfall");
  copyFileSync(BINARY, copy);
  if (UNPRIVILEGED) for (const path of [file, dirname(file)]) chownSync(path, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  chmodSync(file, 0o444);
  await Object.assign(server, { command: [copy], user: UNPRIVILEGED }).start();
  const both = async () => [(await fetch(`${server.url}/healthz`)).status, await new Player(server).record(sampleGame())];
  expect(await both()).toEqual([503, 503]);
  execFileSync("chmod", ["-R", "u+w", dirname(file)]);
  await expect.poll(async () => (await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(await both()).toEqual([200, 200]);
});

test("the server may open as many connections as its hard limit on files allows", async () => {
  test.skip(process.platform !== "linux", "it needs prlimit");
  const server = await Object.assign(new Server(), { command: ["prlimit", "--nofile=64:512", BINARY] }).start();
  const limits = readFileSync(`/proc/${server.process.pid}/limits`, "utf8");
  await server.stop();
  expect(limits).toMatch(/Max open files +512 +512/);
});

test("a refusal leaves its connection usable, and headers are held to their limit", async ({ startServer }) => {
  const server = await startServer("--rate-limit", "1");
  await new Player(server).call("get_opponent");
  const socket = connect(new URL(server.url).port, "127.0.0.1");
  const send = async (request) => (socket.write(request), String(await once(socket, "data")).split("\r\n")[0]);
  const call = `POST /api/get_opponent HTTP/1.1\r\nHost: localhost\r\nContent-Length: 200000\r\n\r\n${" ".repeat(200_000)}`;
  const padded = (length) => `GET /healthz HTTP/1.1\r\nHost: localhost\r\nPadding: ${"x".repeat(length)}\r\n\r\n`;
  for (const [request, status] of [[call, "429"], [call, "429"], [padded(65_000), "200"], [padded(70_000), "431"]]) {
    expect(await send(request)).toContain(status);
  }
});

test("no secret of the database's URL reaches the log", async () => {
  const server = new Server(["--database-url", "postgres://me:first-secret@127.0.0.1:1/db?sslpassword=second-secret"]);
  await Object.assign(server, { env: { FOURFALL_LOG: "trace" } }).start();
  await expect.poll(() => server.log).toContain("the database is unavailable");
  await server.stop();
  expect(server.log).not.toContain("secret");
});

test("the metrics count calls, their time, the pool and refusals, at their own address and with nothing of a player's", async ({ startServer }) => {
  const server = await startServer("--metrics-addr", "127.0.0.1:0", "--rate-limit", "5", "--max-games", "1");
  const [player, games] = [new Player(server), sampleGames(2)];
  for (const game of [games[0], games[0], games[1]]) await player.record(game);
  await player.call(player.key);
  await player.call("record_game", { game: player.key });
  await player.call("list_games");

  const text = await (await fetch(server.log.match(/http:\S+\/metrics/)[0])).text();
  for (const line of [
    "# TYPE fourfall_calls_total counter",
    'fourfall_calls_total{function="record_game",status="200"} 2',
    'fourfall_calls_total{function="record_game",status="403"} 1',
    'fourfall_calls_total{function="unknown",status="404"} 1',
    'fourfall_calls_total{function="list_games",status="429"} 1',
    'fourfall_call_duration_seconds_count{function="record_game"} 4',
    'fourfall_refusals_total{cause="too_many_requests"} 1',
    'fourfall_refusals_total{cause="bad_request"} 1',
    'fourfall_refused_games_total{cause="too_many_games"} 1',
    "fourfall_pool_limit 5",
  ]) {
    expect(text.split("\n")).toContain(line);
  }
  expect(text).toMatch(/^fourfall_pool_connections\{state="idle"\} [1-5]$/m);
  for (const secret of [player.key, games[0].id, "127.0.0.1"]) expect(text).not.toContain(secret);
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
});
