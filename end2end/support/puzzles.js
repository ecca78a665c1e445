// The puzzle files, and the steps that solve a puzzle in the browser.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "./server.js";

/** Each puzzle in a file under `data/`, as its position, its answer, its difficulty and its themes. */
const readPuzzles = (file) => readFileSync(join(ROOT, "data", file), "utf8").trim().split("\n").slice(1).map((line) => line.split(" "));

export const PRACTICE_PUZZLES = readPuzzles("puzzles.txt");
const ALL_PUZZLES = [...readPuzzles("daily-puzzles.txt"), ...readPuzzles("rush-puzzles.txt"), ...PRACTICE_PUZZLES];

/** The puzzle that starts from the position on the board. */
export async function currentPuzzle(app) {
  const moves = await app.moves();
  return ALL_PUZZLES.find(([start]) => start === moves);
}

/** Types the player's moves of the answer, waiting for each reply. */
export async function playAnswer(app, [start, answer]) {
  for (let step = 0; step < answer.length; step += 2) {
    await app.expectMoves(start + answer.slice(0, step));
    await app.page.keyboard.press(answer[step]);
  }
}

export async function solve(app, puzzle) {
  await playAnswer(app, puzzle);
  await expect(app.status).toContainText("Solved!");
}

/** An open column that isn't the puzzle's first move. */
export const wrongColumn = ([start, answer]) => [..."1234567"].find((column) => column !== answer[0] && start.split(column).length <= 6);
