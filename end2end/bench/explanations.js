// Measures how many moves the coach plays out before it can draw its proof (the picture), for the
// deciding error of each game among Easy, Hard and Expert.
import { percentile } from "../support/statistics.js";
import { runCliLines, mixedGames } from "../support/positions.js";

/** @typedef {{ grade: string, explanation: { line: string, kind: string } }} Move */

const reviews = runCliLines(["review", "--json"], mixedGames(150, ["easy", "hard", "expert"]));
const decidingErrors = reviews.flatMap((line) => {
  /** @type {Move[]} */
  const moves = JSON.parse(line);
  return moves.findLast(({ grade }) => grade === "mistake" || grade === "blunder")?.explanation ?? [];
});
const lengths = decidingErrors.map(({ line }) => line.length);
const [firstQuartile, median, thirdQuartile, longest] = [0.25, 0.5, 0.75, 1].map((fraction) => percentile(lengths, fraction));
const zugzwangs = decidingErrors.filter(({ kind }) => kind === "zugzwang").length;
console.log(`${decidingErrors.length} deciding errors, ${zugzwangs} of them pictured as zugzwang`);
console.log(`Columns in the line: median ${median}, quartiles ${firstQuartile} and ${thirdQuartile}, longest ${longest}`);
