// How long the line before the picture is, over the deciding errors of games among Easy, Hard and Expert.
import { percentile } from "../support/statistics.js";
import { answers, mixedGames } from "../support/positions.js";

/** @typedef {{ grade: string, explanation: { line: string, kind: string } }} Move */

const reviews = answers(["review", "--json"], mixedGames(150, ["easy", "hard", "expert"]));
const deciding = reviews.flatMap((line) => {
  /** @type {Move[]} */
  const moves = JSON.parse(line);
  return moves.findLast(({ grade }) => grade === "mistake" || grade === "blunder")?.explanation ?? [];
});
const lengths = deciding.map(({ line }) => line.length);
const [first, median, third, longest] = [0.25, 0.5, 0.75, 1].map((share) => percentile(lengths, share));
const plans = deciding.filter(({ kind }) => kind === "zugzwang").length;
console.log(`${deciding.length} deciding errors, ${plans} of them pictured as zugzwang`);
console.log(`Columns in the line: median ${median}, quartiles ${first} and ${third}, longest ${longest}`);
