// Runs the binary's engine commands, to get expected results and to generate games and positions.
import { spawnSync } from "node:child_process";
import { seededRng } from "./statistics.js";
import { BINARY } from "./server.js";

/**
 * Runs an engine command on the positions, and returns its output lines. A position that the
 * command rejects has no line.
 * @param {string[]} args
 * @param {string[]} positions
 */
export function runCliLines(args, positions) {
  const input = positions.map((moves) => moves || "start").join("\n");
  const { stdout } = spawnSync(BINARY, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return stdout.split("\n").filter(Boolean);
}

/**
 * Like {@link runCliLines}, but splits each line into fields. The first field is the position.
 * @param {string[]} args
 * @param {string[]} positions
 */
export const runCliRows = (args, positions) => runCliLines(args, positions).map((line) => line.replace("start", "").split(" "));

/**
 * Generates complete games between randomly paired opponents, each opening with two random moves.
 * @param {number} count
 */
export function mixedGames(count, seats = ["classic", "easy", "hard", "expert", "perfect"], seed = 5) {
  const random = seededRng(seed);
  const games = Array.from({ length: count }, () => ({ moves: `${1 + random(7)}${1 + random(7)}`, players: [random(seats.length), random(seats.length)] }));
  for (let played = 2; played < 42; played++) {
    for (const [index, seat] of seats.entries()) {
      const gamesToMove = games.filter(({ moves, players }) => moves.length === played && players[played % 2] === index);
      const replies = runCliRows(["move", "--opponent", seat, "--seed", String(played)], gamesToMove.map(({ moves }) => moves));
      for (const game of gamesToMove) game.moves += replies.find(([moves]) => moves === game.moves)?.[1] ?? "";
    }
  }
  return games.map(({ moves }) => moves);
}

/**
 * Generates seeded games, and returns every unfinished position in them. A game ends when the
 * binary rejects its position, so this function doesn't need to detect wins.
 * @param {number} games
 * @param {number} randomInTen how many moves in ten are random; Minimax Hard makes the rest
 */
export function playedPositions(games, randomInTen) {
  const random = seededRng(randomInTen);
  /** @type {string[]} */
  const positions = [];
  for (let unfinished = Array(games).fill(""), seed = 1; unfinished.length > 0; seed++) {
    const replies = runCliRows(["move", "--opponent", "hard", "--seed", String(seed)], unfinished);
    positions.push(...replies.map(([moves]) => moves));
    unfinished = replies.map(([moves, best]) => {
      const columns = [..."1234567"].filter((column) => moves.split(column).length <= 6);
      return moves + (random(10) < randomInTen ? columns[random(columns.length)] : best);
    });
  }
  return positions;
}
