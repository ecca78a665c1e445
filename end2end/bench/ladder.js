// Plays arena matches between opponents of similar strength, and fits the Elo ratings that
// src/engine/rating.rs uses.
import { execFileSync } from "node:child_process";
import { BINARY } from "../support/server.js";

/** @typedef {{ first: string, second: string, won: number, drawn: number, lost: number, won_as_red: number, score: number, margin: number }} Match */

/** Weakest first, as last measured. The order only decides the pairings. */
const SEATS = "level-1 level-2 level-3 level-4 classic level-5 level-6 easy level-7 hard level-8 expert level-9 level-10 perfect".split(" ");
const LEVELS = SEATS.filter((seat) => seat.startsWith("level-"));
const LEVEL_1_RATING = 400;
const [GAMES, GAMES_AGAINST_PERFECT] = [1000, 300];

/**
 * @param {string[]} seats
 * @param {number} games
 * @param {string[]} options
 * @returns {Match}
 */
function playMatch(seats, games, options = []) {
  const args = ["arena", ...seats, "--games", String(games), "--seed", "1", "--quick", "--json", ...options];
  return JSON.parse(execFileSync(BINARY, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }));
}

/** Pairs each seat with the previous seat. */
const adjacentPairs = (/** @type {string[]} */ seats) => seats.slice(1).map((seat, index) => [seat, seats[index]]);

/**
 * Fits maximum-likelihood ratings by Zermelo's iteration, which adjusts each seat's strength until
 * its expected points equal its actual points.
 * @param {Match[]} matches
 */
function fitRatings(matches) {
  const strength = Object.fromEntries(SEATS.map((seat) => [seat, 1]));
  for (let iteration = 0; iteration < 10_000; iteration++) {
    for (const seat of SEATS) {
      let [scored, expected] = [0, 0];
      for (const { first, second, won, drawn, lost } of matches.filter((match) => [match.first, match.second].includes(seat))) {
        scored += (seat === first ? won : lost) + drawn / 2;
        expected += ((won + drawn + lost) * strength[seat]) / (strength[first] + strength[second]);
      }
      strength[seat] *= scored / expected;
    }
  }
  return SEATS.map((seat) => ({ seat, rating: LEVEL_1_RATING + 400 * Math.log10(strength[seat] / strength[LEVELS[0]]) }));
}

const percent = (/** @type {number} */ fraction) => (100 * fraction).toFixed(1);

// The random player is Red in half of these games.
const random = playMatch(["random", LEVELS[0]], 4 * GAMES, ["--opening-plies", "0", "--any-opening"]);
console.log(`A random player who goes first wins ${percent(random.won_as_red / (2 * GAMES))}% of ${2 * GAMES} games against ${LEVELS[0]}\n`);

const pairs = [...adjacentPairs(LEVELS), ...adjacentPairs(SEATS).filter((pair) => !pair.every((seat) => LEVELS.includes(seat))), ["level-10", "expert"]];
const matches = pairs.map((pair) => {
  const match = playMatch(pair, pair.includes("perfect") ? GAMES_AGAINST_PERFECT : GAMES);
  console.log(`${pair.join(" – ").padEnd(20)} ${percent(match.score)}% ± ${percent(match.margin)}  won ${match.won}, drew ${match.drawn}, lost ${match.lost}`);
  return match;
});

console.log();
for (const { seat, rating } of fitRatings(matches).toSorted((a, b) => a.rating - b.rating)) {
  console.log(seat.padEnd(8), String(10 * Math.round(rating / 10)).padStart(5));
}
