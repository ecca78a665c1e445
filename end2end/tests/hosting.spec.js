// The server as a process: its options, signals, database file, file limits and log.
import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, copyFileSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { Player, sampleGame, sampleGames } from "../support/api.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { freePort, UNPRIVILEGED } from "../support/processes.js";
import { EventStream, startLiveGame } from "../support/rooms.js";
import { BINARY, Server } from "../support/server.js";

// src/server/tests covers each limit's behaviour. These three tests check that the options are
// wired up.
test("--max-games, --max-rooms, --max-streams, --metrics-addr and --origin take effect", async ({ startServer }) => {
  const limits = ["--max-games", "1", "--max-rooms", "2", "--max-streams", "3"];
  const server = await startServer(...limits, "--metrics-addr", "127.0.0.1:0", "--origin", "https://four.example/");
  const player = new Player(server);
  await player.recordGame(sampleGame());
  expect((await player.call("record_game", { game: sampleGame() })).body.message).toContain("player is 1 games");

  const create = async () => (await player.call("create_room")).body;
  const [{ room }, , rejection] = [await create(), await create(), await create()];
  expect(rejection.message).toContain("client is 2 open rooms");

  const streams = Array.from({ length: 3 }, () => new EventStream(server, { room }));
  expect(await Promise.all(streams.map(({ status }) => status))).toEqual([200, 200, 200]);
  expect(await new EventStream(server, { room }).ended).toContain("client is 3 streams");

  expect(await (await fetch(server.log.match(/http:\S+\/metrics/)[0])).text()).toContain("fourfall_open_streams 3");
  streams.forEach((stream) => stream.close());
  expect(await (await fetch(server.url)).text()).toContain('"https://four.example/preview.png"');
});

test("--max-daily-rows and --max-daily-rows-total take effect", async ({ startServer }) => {
  const server = await startServer("--max-daily-rows", "25", "--max-daily-rows-total", "35");
  const upload = (client, count) => new Player(server).call("upload_changes", { games: sampleGames(count) }, { "x-forwarded-for": `192.0.2.${client}` });
  expect((await upload(1, 30)).body.message).toContain("one client is 25");
  expect((await upload(2, 20)).status).toBe(200);
  expect((await upload(3, 20)).body.message).toContain("together is 35");
});

test("--rate-limit and --trust-proxy take effect", async ({ startServer }) => {
  for (const [options, secondResponse] of [[[], null], [["--trust-proxy", "0"], expect.objectContaining({ message: "the rate limit is 1 requests a minute" })]]) {
    const server = await startServer("--rate-limit", "1", ...options);
    const callFrom = async (address) => (await new Player(server).call("get_opponent", {}, { "x-forwarded-for": address })).body;
    expect([await callFrom("192.0.2.1"), await callFrom("192.0.2.2")]).toEqual([null, secondResponse]);
    await server.stop();
  }
});

test("SIGTERM stops the server gracefully: its streams end, and it exits with 0", async ({ server }) => {
  const { red, room } = await startLiveGame(server);
  const stream = new EventStream(server, { room, player: red.key });
  expect(await stream.status).toBe(200);
  expect(await server.stop("SIGTERM")).toBe(0);
  await stream.ended;
  expect((await stream.response).complete).toBe(true);
  expect(server.log).toContain("/api/watch_room");
});

test("a device over the daily limit keeps its games, and uploads them later", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await server.restartWith("--max-daily-rows", "10");
  await app.open("/history");
  await Promise.all([page.waitForResponse((response) => response.status() === 429), app.import(sampleGames(20))]);
  await expect(page.getByText("Not yet on the server: 20")).toBeVisible();
  await server.stop();
  server.args.splice(-2);
  await server.start();
  await app.waitForSync();
});

test("a second server won't start on an SQLite file that is in use, even through a symlink", async ({ server, database }) => {
  const file = database.replace("sqlite:", "");
  symlinkSync(file, `${file}.link`);
  await expect(new Server(["--database-url", `${database}.link`]).start()).rejects.toThrow(/another server is using this file/);
  expect(await new Player(server).recordGame(sampleGame())).toBe(200);
});

test("by default, the database is created in the user's data folder", async ({ database }) => {
  test.skip(process.platform !== "linux", "the folder is found through XDG_DATA_HOME");
  const home = dirname(database.replace("sqlite:", ""));
  const server = await Object.assign(new Server([]), { env: { XDG_DATA_HOME: home } }).start();
  expect(await new Player(server).recordGame(sampleGame())).toBe(200);
  await server.stop();
  expect(existsSync(join(home, "fourfall", "fourfall.db"))).toBe(true);
});

test("with a read-only SQLite file, /healthz fails until the file becomes writable", async ({ server, database }) => {
  await server.stop();
  const file = database.replace("sqlite:", "");
  // Root ignores file permissions, so run as another user, from a copy of the binary that user can
  // read.
  const copy = join(dirname(file), "fourfall");
  copyFileSync(BINARY, copy);
  // A stopped server can leave SQLite's write-ahead log behind, and the new user must be able to
  // write to it.
  const paths = [dirname(file), file, `${file}-wal`, `${file}-shm`].filter(existsSync);
  if (UNPRIVILEGED) for (const path of paths) chownSync(path, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  chmodSync(file, 0o444);
  await Object.assign(server, { command: [copy], user: UNPRIVILEGED }).start();
  const healthAndWriteStatus = async () => [(await fetch(`${server.url}/healthz`)).status, await new Player(server).recordGame(sampleGame())];
  expect(await healthAndWriteStatus()).toEqual([503, 503]);
  execFileSync("chmod", ["-R", "u+w", dirname(file)]);
  await expect.poll(async () => (await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(await healthAndWriteStatus()).toEqual([200, 200]);
});

test("the server raises its open-file limit to the hard limit", async () => {
  test.skip(process.platform !== "linux", "it needs prlimit");
  const server = await Object.assign(new Server(), { command: ["prlimit", "--nofile=64:512", BINARY] }).start();
  const limits = readFileSync(`/proc/${server.process.pid}/limits`, "utf8");
  await server.stop();
  expect(limits).toMatch(/Max open files +512 +512/);
});

test("passwords in the database URL never appear in the log", async () => {
  const url = `postgres://me:first-secret@127.0.0.1:${await freePort()}/db`;
  const misconfigured = new Server(["--database-url", `${url}?sslpassword=second-secret`]);
  await expect(misconfigured.start()).rejects.toThrow(/`sslpassword`/);
  const server = new Server(["--database-url", url]);
  await Object.assign(server, { env: { FOURFALL_LOG: "trace" } }).start();
  await expect.poll(() => server.log).toContain("the database is unavailable");
  await server.stop();
  expect(server.log + misconfigured.log).not.toContain("secret");
});
