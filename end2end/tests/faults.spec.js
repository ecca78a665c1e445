import { execFileSync } from "node:child_process";
import { Player, sampleGame } from "../support/api.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";

const health = async (server) => (await fetch(`${server.url}/healthz`)).status;

/** Sixteen clients that record games until told to stop, or for 60 s or 50,000 tries at most. */
function startWriting(server) {
  const player = new Player(server);
  const load = { player, acknowledged: [], failures: new Set(), running: true };
  const deadline = Date.now() + 60_000;
  let tries = 0;
  const client = async () => {
    while (load.running && Date.now() < deadline && tries < 50_000) {
      const game = sampleGame(tries++);
      const status = await player.record(game).catch(() => "no answer");
      if (status === 200) load.acknowledged.push(game.id);
      else {
        load.failures.add(status);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    }
  };
  const clients = Promise.all(Array.from({ length: 16 }, client));
  load.progress = () => expect.poll(() => load.acknowledged.length, { intervals: [10] }).toBeGreaterThan(load.acknowledged.length + 100);
  load.finish = async () => {
    load.running = false;
    await clients;
    const stored = await player.ids();
    const unique = new Set(stored);
    expect(unique.size).toBe(stored.length);
    expect(load.acknowledged.filter((id) => !unique.has(id))).toEqual([]);
  };
  return load;
}

for (const engine of ["sqlite", "postgres"]) {
  test.describe(() => {
    test.use({ engine });

    test(`SIGKILL during writes loses no acknowledged game on ${engine}`, async ({ startServer }) => {
      const server = await startServer("--rate-limit", "0");
      const load = startWriting(server);
      for (let kills = 0; kills < 3; kills++) {
        await load.progress();
        await server.stop("SIGKILL");
        await server.start();
      }
      await load.finish();
      expect([...load.failures]).toEqual(["no answer"]);
    });
  });
}

test("a disk that refuses writes gets 503s, loses nothing, and recovers unaided", async ({ startServer }) => {
  test.skip(process.platform !== "linux", "it needs prlimit");
  const server = await startServer("--rate-limit", "0");
  const limitFileSize = (bytes) => execFileSync("prlimit", ["--pid", String(server.process.pid), `--fsize=${bytes}:`]);
  const load = startWriting(server);
  await load.progress();
  limitFileSize(0);
  await expect.poll(() => [...load.failures]).toEqual([503]);
  expect([await health(server), (await fetch(server.url)).status]).toEqual([503, 200]);
  limitFileSize("unlimited");
  await load.progress();
  await load.finish();
  expect(await health(server)).toBe(200);
});

test.describe(() => {
  test.use({ engine: "postgres" });

  test("PostgreSQL crashing under load loses nothing, and the server recovers unaided", async ({ startServer, postgres }) => {
    const server = await startServer("--rate-limit", "0");
    const load = startWriting(server);
    await load.progress();
    await postgres.crash();
    expect(await health(server)).toBe(503);
    await postgres.start();
    await load.progress();
    await load.finish();
    expect([[...load.failures], await health(server)]).toEqual([[503], 200]);
  });

  test("with the database down from the start, the game plays, and its record follows later", async ({ app, server, postgres, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    await server.stop();
    await postgres.crash();
    await server.start();
    expect(await health(server)).toBe(503);
    await app.open();
    await app.play("4536");
    await app.link("History").click();
    await app.lists(1);
    await expect(app.notices).toHaveCount(0);
    await postgres.start();
    await app.synced();
    expect(await new Player(server, await app.playerKey()).games()).toMatchObject([{ moves: "4454326" }]);
  });
});
