import { spawnSync } from "node:child_process";
import { seededDraws } from "./statistics.js";
import { BINARY } from "./server.js";

/**
 * Runs one of the engine's commands over positions. Those that it refuses are left out.
 * @param {string[]} args
 * @param {string[]} positions
 */
export function answers(args, positions) {
  const input = positions.map((moves) => moves || "start").join("\n");
  const { stdout } = spawnSync(BINARY, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return stdout.split("\n").filter(Boolean);
}

/**
 * The words of each of the {@link answers}, the position first.
 * @param {string[]} args
 * @param {string[]} positions
 */
export const ask = (args, positions) => answers(args, positions).map((line) => line.replace("start", "").split(" "));

/**
 * Whole games between opponents of mixed strength, from two random moves.
 * @param {number} count
 */
export function mixedGames(count, seats = ["classic", "easy", "hard", "expert", "perfect"]) {
  const draw = seededDraws(5);
  const games = Array.from({ length: count }, () => ({ moves: `${1 + draw(7)}${1 + draw(7)}`, players: [draw(seats.length), draw(seats.length)] }));
  for (let played = 2; played < 42; played++) {
    for (const [index, seat] of seats.entries()) {
      const due = games.filter(({ moves, players }) => moves.length === played && players[played % 2] === index);
      const moved = ask(["move", "--opponent", seat, "--seed", String(played)], due.map(({ moves }) => moves));
      for (const game of due) game.moves += moved.find(([moves]) => moves === game.moves)?.[1] ?? "";
    }
  }
  return games.map(({ moves }) => moves);
}

/**
 * Every unfinished position of some seeded games. The binary knows the rules, so this need not.
 * @param {number} games
 * @param {number} randomInTen how many moves in ten are random; Minimax Hard makes the rest
 */
export function playedPositions(games, randomInTen) {
  const draw = seededDraws(randomInTen);
  /** @type {string[]} */
  const positions = [];
  for (let open = Array(games).fill(""), seed = 1; open.length > 0; seed++) {
    const moved = ask(["move", "--opponent", "hard", "--seed", String(seed)], open);
    positions.push(...moved.map(([moves]) => moves));
    open = moved.map(([moves, best]) => {
      const columns = [..."1234567"].filter((column) => moves.split(column).length <= 6);
      return moves + (draw(10) < randomInTen ? columns[draw(columns.length)] : best);
    });
  }
  return positions;
}
