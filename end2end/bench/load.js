// Load-tests the server on SQLite over loopback: durable writes, then listing in a small and a
// large database.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Player, sampleGame, sampleGames } from "../support/api.js";
import { percentile, seededRng, formatLatencies } from "../support/statistics.js";
import { Server } from "../support/server.js";

const [CLIENTS, WRITES, GAMES_EACH] = [64, 40_000, 500];
const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
const start = (/** @type {string} */ name) => new Server(["--database-url", `sqlite:${join(folder, name)}`, "--rate-limit", "0"]).start();
const agent = new Agent({ keepAlive: true });

/**
 * Times one call, in milliseconds. It uses `node:http`, because `fetch` would use most of two
 * cores.
 * @param {Player} player
 * @param {string} name
 * @returns {Promise<number>}
 */
function timeCall(player, name, args = {}) {
  const [body, startedAt] = [JSON.stringify({ player: player.key, ...args }), performance.now()];
  return new Promise((resolve, reject) => {
    const call = request(`${player.server.url}/api/${name}`, { method: "POST", agent, timeout: 30_000 }, (response) => {
      response.resume().on("end", () => (response.statusCode === 200 ? resolve(performance.now() - startedAt) : reject(new Error(`${name}: ${response.statusCode}`))));
    });
    call.on("error", reject).on("timeout", () => call.destroy()).end(body);
  });
}

/** @param {Server} server */
const peakMemory = (server) => Number(readFileSync(`/proc/${server.process?.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)?.[1]) / 1000;

/** @param {Server} server */
async function measureWrites(server) {
  /** @type {number[]} */
  const times = [];
  const startedAt = performance.now();
  const client = async () => {
    const player = new Player(server);
    for (let number = 0; number < WRITES / CLIENTS; number++) times.push(await timeCall(player, "record_game", { game: sampleGame(number) }));
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  console.log(`record_game from ${CLIENTS} clients: ${((WRITES / (performance.now() - startedAt)) * 1000).toFixed(0)} a second, ${formatLatencies(times)}`);
}

/**
 * @param {Server} server
 * @param {number} games
 */
async function populate(server, games) {
  const players = Array.from({ length: games / GAMES_EACH }, () => new Player(server));
  for (const player of players) await timeCall(player, "upload_changes", { games: sampleGames(GAMES_EACH) });
  return players;
}

const servers = await Promise.all(["writes.db", "small.db", "large.db"].map(start));
await measureWrites(servers[0]);

const populations = [await populate(servers[1], 10_000), await populate(servers[2], 1_000_000)];
/** @type {number[][]} */
const times = [[], []];
const random = seededRng(1);
// Alternate between the databases, so that machine noise affects both equally.
for (let round = 0; round < 3000; round++) {
  for (const [index, players] of populations.entries()) times[index].push(await timeCall(players[random(players.length)], "list_games"));
}
const [small, large] = times.map((samples) => percentile(samples, 0.5));
console.log(`list_games, median: ${small.toFixed(2)} ms at 10,000 games, ${large.toFixed(2)} ms at a million: ${(large / small).toFixed(2)} times`);
console.log(`Peak resident memory: ${Math.max(...servers.map(peakMemory)).toFixed(0)} MB`);

agent.destroy();
await Promise.all(servers.map((server) => server.stop()));
rmSync(folder, { recursive: true });
