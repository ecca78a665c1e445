// What a merge and an erasure cost at 10,000 games and at 100,000, and how long another player's writes wait meanwhile.
// It runs on SQLite, or on the empty PostgreSQL database whose URL is given.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Player, sampleGame, sampleGames } from "../support/api.js";
import { Server } from "../support/server.js";

const folder = mkdtempSync(join(tmpdir(), "fourfall-"));

/**
 * @param {Player} player
 * @param {string} name
 */
async function timeBesideWrites(player, name, args = {}) {
  const [other, began] = [new Player(player.server), performance.now()];
  let [took, longestWait] = [0, 0];
  const call = player.call(name, args).finally(() => (took = performance.now() - began));
  while (!took) {
    const asked = performance.now();
    await other.record(sampleGame());
    longestWait = Math.max(longestWait, performance.now() - asked);
  }
  return `${name} ${(await call).status} in ${took.toFixed(0)} ms (others waited ${longestWait.toFixed(0)} ms at most)`;
}

for (const count of [10_000, 100_000]) {
  const server = await new Server(["--database-url", process.argv[2] ?? `sqlite:${join(folder, `${count}.db`)}`, "--rate-limit", "0"]).start();
  const [player, former] = [new Player(server), new Player(server)];
  await player.call("register_player");
  await former.upload(sampleGames(count));
  const merge = await timeBesideWrites(player, "merge_player", { former: former.key });
  console.log(`${count} games: ${merge}; ${await timeBesideWrites(player, "delete_player")}`);
  await server.stop();
}
rmSync(folder, { recursive: true });
