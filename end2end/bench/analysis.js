// Times the solver in Chromium as it scores all seven columns from an empty transposition table. It
// uses 10,000 generated positions, or the positions in the files given as arguments.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { percentile, seededRng, formatLatencies } from "../support/statistics.js";
import { runCliRows, playedPositions } from "../support/positions.js";
import { Server } from "../support/server.js";
import { analyze, startSolver } from "../support/solver-worker.js";

const COUNT = 10_000;

/**
 * Samples positions from games with 100%, 50% and 10% random moves, spread evenly by disc count.
 */
function sample() {
  const random = seededRng(4);
  /** @type {string[][]} */
  const byDiscs = Array.from({ length: 42 }, () => []);
  for (const moves of [10, 5, 1].flatMap((randomInTen) => playedPositions(1000, randomInTen))) byDiscs[moves.length].push(moves);
  const positions = [];
  for (let turn = 0; positions.length < COUNT; turn++) {
    const pool = byDiscs[turn % 42];
    positions.push(...pool.splice(random(pool.length), 1));
  }
  return positions;
}

const files = process.argv.slice(2);
const lines = files.length > 0 ? files.flatMap((file) => readFileSync(file, "utf8").trim().split("\n")) : sample();
const positions = lines.map((line) => line.split(" ")[0]);
const server = await new Server().start();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${server.url}/guide`);
await startSolver(page);
await analyze(page, "");

/** @type {{ moves: string, scores: string, ms: number }[]} */
const results = [];
for (const moves of positions) results.push({ moves, ...(await analyze(page, moves)) });
const times = results.map(({ ms }) => ms);
const slowest = results.toSorted((a, b) => b.ms - a.ms).slice(0, 30);
console.log(`${times.length} positions: ${formatLatencies(times)}; over 1 s: ${times.filter((ms) => ms > 1000).length}`);
console.log(`Slowest: ${slowest.slice(0, 12).map(({ moves, ms }) => `${moves} (${ms.toFixed(0)})`).join(", ")}`);

// Rerun the slowest positions natively and in Chromium, to compare their times and scores.
let [native, nativeWorst, wasm] = [0, 0, 0];
for (const { moves, scores } of slowest) {
  const startedAt = performance.now();
  const [[, ...expected]] = runCliRows(["analyze"], [moves]);
  const ms = performance.now() - startedAt;
  [native, nativeWorst] = [native + ms, Math.max(nativeWorst, ms)];
  wasm += (await analyze(page, moves)).ms;
  if (expected.join(" ") !== scores) throw new Error(`${moves}: Chromium says ${scores}, the command ${expected}`);
}
console.log(`On the slowest ${slowest.length}, Chromium takes ${(wasm / native).toFixed(2)} times as long as \`fourfall analyze\`, whose worst is ${nativeWorst.toFixed(0)} ms`);

const cancelTimes = [];
for (const { moves } of slowest) {
  await page.evaluate(() => Reflect.get(window, "solver").clearTable());
  cancelTimes.push(await page.evaluate((moves) => Reflect.get(window, "solver").cancelAfter(moves, 100), moves));
}
console.log(`Abandoning a search: worst ${percentile(cancelTimes, 1).toFixed(0)} ms`);

await browser.close();
await server.stop();
