import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { Player, sampleGame, sampleGames } from "../support/api.js";
import { expect, test } from "../support/fixtures.js";
import { Server } from "../support/server.js";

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

