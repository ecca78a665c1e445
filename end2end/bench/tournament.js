// Runs tournaments through the API, from one address and with the default limits. Measures how long
// a round takes to start and to reach everyone, and counts refused calls. With a PostgreSQL URL, the
// players are split between two servers.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Player } from "../support/api.js";
import { EventStream } from "../support/rooms.js";
import { Server } from "../support/server.js";
import { percentile, seededRng } from "../support/statistics.js";

/** @typedef {{ your_game?: string }} View */

const postgresUrl = process.argv[2];
/** One move short of a full board. */
const LONGEST_GAME = "65157171164727514345675214634322323436726";
const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
const servers = [await new Server(["--database-url", postgresUrl ?? `sqlite:${join(folder, "games.db")}`]).start()];
if (postgresUrl) servers.push(await new Server(["--database-url", postgresUrl]).start());

let refusals = 0;
/**
 * @param {Player} player
 * @param {string} name
 * @param {object} args
 */
async function call(player, name, args) {
  const { status, body } = await player.call(name, args);
  refusals += Number(status !== 200);
  return body;
}

/**
 * Opens a stream. `found` resolves with the first view that passes `test`, and closes the stream.
 * @param {Player} player
 * @param {object} args
 * @param {(view: View) => unknown} test
 */
function watch(player, args, test) {
  /** @type {EventStream<View>} */
  const stream = new EventStream(player.server, { player: player.key, ...args });
  /** @type {Promise<View>} */
  const found = new Promise((resolve) => (stream.onView = (view) => void (test(view) && resolve(view))));
  return { opened: stream.status.then((status) => (refusals += Number(status !== 200))), found: found.finally(() => stream.close()) };
}

/**
 * Plays a tournament. Returns each round's time from calling `start_round` until it has replied
 * and, if `withStreams`, until every player also has their board.
 * @param {{ size: number, rounds: number, moves: string, withStreams: boolean }} options
 */
async function playTournament({ size, rounds, moves, withStreams }) {
  const [host, random] = [new Player(servers[0]), seededRng(1)];
  const { tournament, code } = await call(host, "create_tournament", { name: "Open", rounds });
  const players = Array.from({ length: size }, (_, index) => new Player(servers[index % servers.length]));
  await Promise.all(players.map((player, index) => call(player, "join_tournament", { code, name: String(index) })));
  const projector = withStreams ? new EventStream(servers[0], { tournament, boards: true }) : undefined;
  const times = [];
  for (let round = 1; round <= rounds; round++) {
    const waiting = withStreams ? players.map((player) => watch(player, { tournament }, (view) => view.your_game)) : [];
    await Promise.all(waiting.map(({ opened }) => opened));
    await sleep(500);
    const start = performance.now();
    const arrivals = waiting.map(async ({ found }, index) => watch(players[index], { room: (await found).your_game }, () => true).found);
    /** @type {{ pairings: { room: string, red: string, yellow: string }[] }} */
    const { pairings } = await call(host, "start_round", { tournament, round });
    await Promise.all(arrivals);
    times.push(performance.now() - start);
    const games = pairings.map(async ({ room, red, yellow }) => {
      const [pair, result] = [[red, yellow].map((name) => players[Number(name)]), random(5)];
      for (const [ply, column] of [...moves].entries()) await call(pair[ply % 2], "play_move", { room, ply, column: Number(column) });
      if (result === 4) for (const player of pair) await call(player, "offer_draw", { room });
      else await call(pair[result % 2], "resign", { room });
    });
    await Promise.all(games);
  }
  projector?.close();
  return `median ${percentile(times, 0.5).toFixed(0)} ms, worst ${percentile(times, 1).toFixed(0)} ms`;
}

const start = performance.now();
await playTournament({ size: 60, rounds: 5, moves: LONGEST_GAME, withStreams: true });
console.log(`60 players and a projector, five rounds of 41 moves: ${((performance.now() - start) / 1000).toFixed(0)} s, ${refusals} refused calls`);
// The rate limit's allowance takes a minute to refill.
await sleep(60_000);
const large = { size: 256, rounds: 9, moves: "4453" };
console.log(`Pairing 256 players and saving their rooms: ${await playTournament({ ...large, withStreams: false })}`);
console.log(`The same, and then until every player has their board: ${await playTournament({ ...large, withStreams: true })}`);
console.log(`${refusals} refused calls in all`);
await Promise.all(servers.map((server) => server.stop()));
rmSync(folder, { recursive: true });
