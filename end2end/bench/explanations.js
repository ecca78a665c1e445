// Measures how many deciding errors get a concrete reason, in games among levels 5 to 10 and Minimax
// Hard. A reason is concrete if it names a four on the board and says how it is won, or how it is
// stopped. The opening's count of open lines doesn't qualify. The first argument seeds the games.
import { percentile } from "../support/statistics.js";
import { runCliLines, mixedGames } from "../support/positions.js";

/** @typedef {{ effect: { four?: string[] } | null, continuation: { four?: string[], explanation?: { four: string[], line: string } } | null }} Reason */
/** @typedef {{ grade: string, fact: { kind: string }, comparison: { played: Reason, better: Reason } }} Move */

const seats = ["hard", "level-5", "level-6", "level-7", "level-8", "level-9", "level-10"];
const reviews = runCliLines(["review", "--json"], mixedGames(150, seats, Number(process.argv[2] ?? 1)));
const errors = reviews.flatMap((line) => {
  /** @type {Move[]} */
  const moves = JSON.parse(line);
  const index = moves.findLastIndex(({ grade }) => grade === "mistake" || grade === "blunder");
  return index < 0 ? [] : [{ disc: index + 1, makesFour: moves[index].fact.kind === "missed_win", ...moves[index].comparison }];
});

const isConcrete = (/** @type {Reason} */ { effect, continuation }) => Boolean((effect?.four ?? continuation?.four ?? continuation?.explanation?.four)?.length);
const late = errors.filter(({ disc }) => disc > 8);
for (const [name, group] of Object.entries({ "All deciding errors": errors, "After the eighth disc": late })) {
  const concrete = group.filter(({ played, better, makesFour }) => isConcrete(played) && (makesFour || isConcrete(better)));
  const direct = concrete.filter(({ better, makesFour }) => makesFour || better.effect);
  console.log(`${name}: ${concrete.length} of ${group.length} have a concrete reason for both moves. In ${direct.length}, it also says what the better disc itself does`);
}
const lengths = late.flatMap(({ played }) => played.continuation?.explanation?.line.length ?? []);
const [median, thirdQuartile, longest] = [0.5, 0.75, 1].map((fraction) => percentile(lengths, fraction));
console.log(`Discs before the proof holds, after the eighth disc: median ${median}, upper quartile ${thirdQuartile}, longest ${longest}`);
