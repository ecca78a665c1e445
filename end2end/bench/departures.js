// Times a merge and an erasure of 10,000 and 100,000 games, and how long they block another
// player's writes. It uses SQLite, or the empty PostgreSQL database whose URL is the argument.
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
async function timeDuringWrites(player, name, args = {}) {
  const [bystander, startedAt] = [new Player(player.server), performance.now()];
  let [duration, longestWait] = [0, 0];
  const call = player.call(name, args).finally(() => (duration = performance.now() - startedAt));
  while (!duration) {
    const sentAt = performance.now();
    await bystander.recordGame(sampleGame());
    longestWait = Math.max(longestWait, performance.now() - sentAt);
  }
  return `${name} ${(await call).status} in ${duration.toFixed(0)} ms (others waited ${longestWait.toFixed(0)} ms at most)`;
}

for (const count of [10_000, 100_000]) {
  const server = await new Server(["--database-url", process.argv[2] ?? `sqlite:${join(folder, `${count}.db`)}`, "--rate-limit", "0"]).start();
  const [player, former] = [new Player(server), new Player(server)];
  await player.call("register_player");
  await former.upload(sampleGames(count));
  const merge = await timeDuringWrites(player, "merge_player", { former: former.key });
  console.log(`${count} games: ${merge}; ${await timeDuringWrites(player, "delete_player")}`);
  await server.stop();
}
rmSync(folder, { recursive: true });
