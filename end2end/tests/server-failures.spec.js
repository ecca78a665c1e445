// The server loses no acknowledged data when it is killed, its disk fills up or PostgreSQL crashes.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, sampleGame } from "../support/api.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { EventStream, startLiveGame } from "../support/rooms.js";
import { startWriteLoad } from "../support/write-load.js";

const healthStatus = async (server) => (await fetch(`${server.url}/healthz`)).status;

for (const engine of ["sqlite", "postgres"]) {
  test.describe(() => {
    test.use({ engine });

    test(`SIGKILL during writes loses no acknowledged game on ${engine}`, async ({ startServer }) => {
      const server = await startServer("--rate-limit", "0");
      const load = startWriteLoad(server);
      for (let kills = 0; kills < 3; kills++) {
        await load.waitForMoreWrites();
        await server.stop("SIGKILL");
        await server.start();
      }
      await load.stopAndVerify();
      expect([...load.failures]).toEqual(["no answer"]);
    });

    test(`SIGKILL loses no acknowledged move on ${engine}`, async ({ server }) => {
      const game = await startLiveGame(server, { clock: { seconds: 60, increment: 0 }, moves: "4453" });
      await server.stop("SIGKILL");
      await server.start();
      expect((await game.move(4, 2)).body).toMatchObject({ status: "playing", moves: "44532" });
    });
  });
}

test("when disk writes fail, the server returns 503, loses nothing and recovers by itself", async ({ startServer }) => {
  test.skip(process.platform !== "linux", "it needs prlimit");
  const server = await startServer("--rate-limit", "0");
  const limitFileSize = (bytes) => execFileSync("prlimit", ["--pid", String(server.process.pid), `--fsize=${bytes}:`]);
  const load = startWriteLoad(server);
  await load.waitForMoreWrites();
  limitFileSize(0);
  await expect.poll(() => [...load.failures]).toEqual([503]);
  expect([await healthStatus(server), (await fetch(server.url)).status]).toEqual([503, 200]);
  limitFileSize("unlimited");
  await load.waitForMoreWrites();
  await load.stopAndVerify();
  expect(await healthStatus(server)).toBe(200);
});

test("when the database file reaches its size limit, /healthz and writes both return 503", async ({ startServer }) => {
  test.skip(process.platform !== "linux", "it needs prlimit");
  const server = await startServer("--rate-limit", "0");
  const player = new Player(server);
  execFileSync("prlimit", ["--pid", String(server.process.pid), "--fsize=400000:"]);
  let [failuresInARow, stored, game] = [0, 0];
  for (let tries = 0; failuresInARow < 20; tries++) {
    expect(tries).toBeLessThan(5000);
    const status = await player.recordGame((game = sampleGame(tries)));
    [failuresInARow, stored] = status === 200 ? [0, stored + 1] : [failuresInARow + 1, stored];
  }
  // Retry the game that failed last, because a different game might fit in a page that has room.
  expect([await healthStatus(server), await healthStatus(server), await player.recordGame(game)]).toEqual([503, 503, 503]);
  execFileSync("prlimit", ["--pid", String(server.process.pid), "--fsize=unlimited:"]);
  expect([await healthStatus(server), (await player.gameIds()).length]).toEqual([200, stored]);
});

test.describe(() => {
  test.use({ engine: "postgres" });

  test("when PostgreSQL crashes under load, no acknowledged game is lost and the server recovers by itself", async ({ startServer, postgres }) => {
    const server = await startServer("--rate-limit", "0");
    const load = startWriteLoad(server);
    await load.waitForMoreWrites();
    await postgres.crash();
    expect(await healthStatus(server)).toBe(503);
    // A write waits a few seconds for a connection, so a short outage might fail none.
    await expect.poll(() => [...load.failures]).toEqual([503]);
    await postgres.start();
    await load.waitForMoreWrites();
    await load.stopAndVerify();
    expect([[...load.failures], await healthStatus(server)]).toEqual([[503], 200]);
  });

  test("a PostgreSQL outage uses up no clock time, and afterwards moves reach the other server's streams", async ({ server, startServer, postgres }) => {
    const yellowServer = await startServer();
    const game = await startLiveGame(server, { clock: { seconds: 5, increment: 60 }, moves: "44", yellowServer });
    await new EventStream(yellowServer, { room: game.room, once: true }).ended;
    await postgres.crash();
    await sleep(5500);
    await postgres.start();
    await expect.poll(async () => (await game.move(2, 4)).body.moves).toBe("444");
    await expect.poll(async () => (await game.move(3, 4)).body.moves).toBe("4444");
    const stream = new EventStream(yellowServer, { room: game.room });
    await stream.status;
    await game.move(4, 1);
    await expect.poll(() => stream.lastView?.moves, { timeout: 5000 }).toBe("44441");
    stream.close();
  });

  test("if the database is down at start-up, a game can be played, and is uploaded when the database returns", async ({ app, server, postgres, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    await server.stop();
    await postgres.crash();
    await server.start();
    expect(await healthStatus(server)).toBe(503);
    await app.open();
    await app.play("4536");
    await app.link("History").click();
    await app.expectGameCount(1);
    await expect(app.notices).toHaveCount(0);
    await postgres.start();
    await app.waitForSync();
    expect(await new Player(server, await app.playerKey()).listGames()).toMatchObject([{ moves: "4454326" }]);
  });
});
