import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, copyFileSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { text as readText } from "node:stream/consumers";
import { Player, sampleGame, sampleGames } from "../support/api.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { freePort, UNPRIVILEGED } from "../support/helper.js";
import { startGame } from "../support/rooms.js";
import { BINARY, Server } from "../support/server.js";
import { runSql } from "../support/sql.js";

/** Sends the head of a request, and leaves its body to the caller. */
async function beginRequest(socket, length) {
  socket.write(`POST /api/record_game HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: ${length}\r\n\r\n`);
  return { socket, first: String(await once(socket, "data")) };
}

test("each size limit answers with a 4xx that names it", async ({ server, openSocket }) => {
  const player = new Player(server);
  expect((await beginRequest(openSocket(server), 1e9)).first).toMatch(/^HTTP\/1.1 413[^]*body size limit is 262144 bytes/);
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

test("a body that never comes gets a 408", async ({ server, openSocket }) => {
  const { socket } = await beginRequest(openSocket(server), 10);
  expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 408[^]*time limit/);
});

test("the rate limit believes a local proxy unless told not to, and spares the pages", async ({ startServer }) => {
  const statuses = async (server, addresses) => {
    const answers = [];
    for (const address of addresses) answers.push(await new Player(server).call("get_opponent", {}, { "x-forwarded-for": address }));
    expect(answers[2].body.message).toContain("2 requests a minute");
    expect(Number(answers[2].headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await fetch(server.url)).status).toBe(200);
    return answers.map(({ status }) => status);
  };
  const addresses = ["192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"];
  for (const [options, last, warning] of [[[], 200], [["--trust-proxy", "0"], 429, "was ignored"]]) {
    const server = await startServer("--rate-limit", "2", ...options);
    expect(await statuses(server, addresses)).toEqual([200, 200, 429, last]);
    await server.stop();
    const lines = (text) => server.log.split("\n").filter((line) => line.includes(text)).length;
    expect([lines("too_many_requests"), lines(`X-Forwarded-For ${warning ?? ""}`), lines("192.0.2")]).toEqual([1, warning ? 1 : 0, 0]);
  }
});

test("polling that is past its limit delays no move", async ({ startServer }) => {
  const { red, move } = await startGame(await startServer("--rate-limit", "5"));
  for (const name of ["list_rooms", "list_changes"]) {
    const answers = await Promise.all(Array.from({ length: 10 }, () => red.call(name)));
    expect(answers.map(({ status }) => status)).toContain(429);
  }
  expect((await move(0, 4)).status).toBe(200);
});

test("a client adds only so much in a day under any keys, and so do all together", async ({ startServer }) => {
  const server = await startServer("--max-daily-rows", "25", "--max-daily-rows-total", "45");
  const [player, games] = [new Player(server), sampleGames(20)];
  const upload = (who, address, changes) => who.call("upload_changes", changes, { "x-forwarded-for": `192.0.2.${address}` });
  for (let tries = 0; tries < 3; tries++) expect((await upload(player, 1, { games })).status).toBe(200);
  const refusal = await upload(new Player(server), 1, { games });
  expect(refusal).toMatchObject({ status: 429, body: { code: "daily_limit", message: expect.stringContaining("one client is 25") } });
  expect(Number(refusal.headers.get("retry-after"))).toBeGreaterThan(80_000);
  expect((await player.call("create_room", {}, { "x-forwarded-for": "192.0.2.1" })).status).toBe(429);
  expect((await upload(player, 1, { deleted: games.map(({ id }) => id) })).status).toBe(200);

  expect((await upload(new Player(server), 2, { games: games.slice(10) })).status).toBe(200);
  expect((await upload(new Player(server), 3, { games })).body.message).toContain("together is 45");
});

test("a device past the daily limit keeps its games, and sends them later", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await server.restartWith("--max-daily-rows", "10");
  await app.open("/history");
  await Promise.all([page.waitForResponse((response) => response.status() === 429), app.import(sampleGames(20))]);
  await expect(page.getByText("Not yet on the server: 20")).toBeVisible();
  await server.stop();
  server.args.splice(-2);
  await server.start();
  await app.synced();
});

test("a second server refuses an SQLite file that is in use, by any path", async ({ server, database }) => {
  const file = database.replace("sqlite:", "");
  symlinkSync(file, `${file}.link`);
  await expect(new Server(["--database-url", `${database}.link`]).start()).rejects.toThrow(/another server is using this file/);
  expect(await new Player(server).record(sampleGame())).toBe(200);
});

for (const engine of ["sqlite", "postgres"]) {
  test.describe(`on ${engine}`, () => {
    test.use({ engine });

    test("another app's database is refused and left as it was, even if its tables have our names", async ({ database, startServer }) => {
      runSql(database, "CREATE TABLE players (name TEXT); CREATE TABLE _sqlx_migrations (version BIGINT)");
      const state = () => (engine === "sqlite" ? readFileSync(database.replace("sqlite:", "")) : runSql(database, "SELECT COUNT(*) FROM pg_class"));
      const before = state();
      await expect(startServer()).rejects.toThrow(/another app's tables, such as `players`/);
      expect(state()).toEqual(before);
    });
  });
}

test("a schema of its own lets the server share a PostgreSQL database", async ({ postgres }) => {
  const database = await postgres.createDatabase();
  runSql(database, "CREATE TABLE players (name TEXT); CREATE SCHEMA four");
  const server = await new Server(["--database-url", `${database}?options=-csearch_path%3Dfour`]).start();
  const status = await new Player(server).record(sampleGame());
  await server.stop();
  expect([status, runSql(database, "SELECT COUNT(*) FROM four.games")]).toEqual([200, "1"]);
  await expect(new Server(["--database-url", database]).start()).rejects.toThrow(/another app's tables/);
});

test("SIGTERM lets a request in flight finish, and the log holds no key", async ({ server, openSocket }) => {
  const player = new Player(server);
  await player.call(player.key);
  await player.call("record_game", { game: player.key });
  const body = JSON.stringify({ player: player.key, game: sampleGame() });
  const { socket } = await beginRequest(openSocket(server), body.length);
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
  // A stopped server can leave SQLite's write-ahead log behind, and the next one must be able to write it.
  const paths = [dirname(file), file, `${file}-wal`, `${file}-shm`].filter(existsSync);
  if (UNPRIVILEGED) for (const path of paths) chownSync(path, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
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

test("a refusal leaves its connection usable, and headers are held to their limit", async ({ startServer, openSocket }) => {
  const server = await startServer("--rate-limit", "1");
  await new Player(server).call("get_opponent");
  const socket = openSocket(server);
  const send = async (request) => (socket.write(request), String(await once(socket, "data")).split("\r\n")[0]);
  const call = `POST /api/get_opponent HTTP/1.1\r\nHost: localhost\r\nContent-Length: 200000\r\n\r\n${" ".repeat(200_000)}`;
  const padded = (length) => `GET /healthz HTTP/1.1\r\nHost: localhost\r\nPadding: ${"x".repeat(length)}\r\n\r\n`;
  for (const [request, status] of [[call, "429"], [call, "429"], [padded(65_000), "200"], [padded(70_000), "431"]]) {
    expect(await send(request)).toContain(status);
  }
});

test("a client that sends all of a refused request before it reads still gets the refusal", async ({ server, openSocket }) => {
  // More than the sockets' buffers hold, so that the client is still sending when the server refuses.
  const excess = "x".repeat(32 << 20);
  const post = (path) => `POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${excess.length}\r\n\r\n`;
  for (const [head, status] of [[post("/api/record_game"), 413], [post("/healthz"), 405], ["GET / HTTP/1.1\r\nPadding: ", 431], ["not HTTP\r\n", 400]]) {
    const socket = openSocket(server);
    await once(socket.end(head + excess), "finish");
    expect(await readText(socket)).toContain(`HTTP/1.1 ${status}`);
  }
});

test("a refused client that never stops sending is cut off", async ({ server, openSocket }) => {
  const socket = openSocket(server, { allowHalfOpen: true });
  const sending = setInterval(() => socket.write("not HTTP\r\n"), 100);
  const [error] = await once(socket, "error");
  clearInterval(sending);
  expect(error.code).toMatch(/EPIPE|ECONNRESET/);
});

test("no secret of the database's URL reaches the log", async () => {
  const url = `postgres://me:first-secret@127.0.0.1:${await freePort()}/db`;
  const refused = new Server(["--database-url", `${url}?sslpassword=second-secret`]);
  await expect(refused.start()).rejects.toThrow(/`sslpassword`/);
  const server = new Server(["--database-url", url]);
  await Object.assign(server, { env: { FOURFALL_LOG: "trace" } }).start();
  await expect.poll(() => server.log).toContain("the database is unavailable");
  await server.stop();
  expect(server.log + refused.log).not.toContain("secret");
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
