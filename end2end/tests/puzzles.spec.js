// Puzzles, their hints, and the puzzle rating.
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { runCliRows } from "../support/positions.js";
import { currentPuzzle, PRACTICE_PUZZLES, solve } from "../support/puzzles.js";

/** Finds a win-in-three puzzle that has both a quickly losing column and a slower win. */
function findPuzzleWithWrongMoves() {
  const candidates = PRACTICE_PUZZLES.filter(([, solution]) => solution.length === 5).slice(0, 40);
  for (const [index, [, ...scores]] of runCliRows(["analyze"], candidates.map(([start]) => start)).entries()) {
    const best = Number(scores[candidates[index][1][0] - 1]);
    const [losing, slower] = [(score) => score < -best + 1, (score) => score > 0 && score < best].map((predicate) => scores.findIndex(predicate) + 1);
    if (losing && slower) return { puzzle: candidates[index], losing, slower };
  }
  throw new Error("no such puzzle");
}

test("puzzles can be solved offline by keyboard, which raises the rating, and the export includes the progress", async ({ app, page, server, browser, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await app.open();
  await app.waitForOfflineReady();
  await server.stop();
  await app.open("/puzzles");
  await solve(app, await currentPuzzle(app));
  await page.keyboard.press("n");
  await expect(app.status).not.toContainText("Solved!");
  await solve(app, await currentPuzzle(app));
  await app.reload();
  const ratingText = await page.getByText(/Your rating: \d+ · Solved 2 of 2/).textContent();
  expect(Number(ratingText.match(/\d+/)[0])).toBeGreaterThan(800);

  await app.open("/history");
  const file = await app.export("JSON");
  await server.start();
  const secondDevice = await new app.constructor(await browser.newPage(), server.url).open("/history");
  expect(await secondDevice.import(file)).toContain("puzzle and lesson progress");
  await secondDevice.link("Puzzles").click();
  await expect(secondDevice.page.getByText(ratingText)).toBeVisible();
  await secondDevice.page.close();
});

test("a slower win counts as a win, and the quicker one can still be found", async ({ app, page }) => {
  const { puzzle, slower } = findPuzzleWithWrongMoves();
  await app.open(`/puzzles?pos=${puzzle[0]}`);
  await expect(app.status).toContainText("Win in 3 moves");
  await app.column(slower).click();
  await expect(app.status).toContainText("That wins too!");
  await expect(page.locator(".note")).toContainText("Can you find a quicker way?");
  await expect(page.getByText("Solved 1 of 1")).toBeVisible();
  await app.button("Try again").click();
  await solve(app, puzzle);
});

test("the first hint is a clue, and the second marks the move and counts against the rating", async ({ app, page }) => {
  const { puzzle } = findPuzzleWithWrongMoves();
  await app.open(`/puzzles?pos=${puzzle[0]}`);
  await app.button("Hint").click();
  await expect(page.locator(".note")).toContainText("Hint again");
  await expect(page.locator(".note")).not.toContainText(/\d/);
  await expect(app.marks).toHaveCount(0);
  await page.keyboard.press("h");
  await expect(page.locator(".note")).toHaveText(`Play in column ${puzzle[1][0]}.`);
  await expect(app.marks).toHaveClass(new RegExp(`ghost.* c${puzzle[1][0]} `));
  await solve(app, puzzle);
  await expect(page.getByText("Solved 0 of 1")).toBeVisible();
});

test("a losing move is shown with its refutation", async ({ app, page }) => {
  const { puzzle, losing } = findPuzzleWithWrongMoves();
  await app.open(`/puzzles?pos=${puzzle[0]}`);
  await app.column(losing).click();
  await expect(page.locator(".note")).toContainText(/^That lets (Red|Yellow) /);
  await expect(app.marks.first()).toBeVisible();
  await app.button("Why?").click();
  await expect(page.getByRole("dialog").locator(".mark:not(.row-number)")).toHaveCount(await app.marks.count());
  await app.button("Close").click();
  await app.button("Try again").click();
  await solve(app, puzzle);
  await expect(page.getByText("Solved 0 of 1")).toBeVisible();
  await app.button("Why?").click();
  await expect(page.getByRole("dialog")).toContainText(`Column ${puzzle[1][0]} keeps the win.`);
  await expect(page.getByRole("dialog").locator(".outline.chance").first()).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a wrong move counts as a miss even if the puzzle is solved before the solver has checked that move", async ({ app, page, context }) => {
    const { puzzle, losing } = findPuzzleWithWrongMoves();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await context.route(/solver-worker/, (route) => held.then(() => route.continue()));
    await app.open(`/puzzles?pos=${puzzle[0]}`);
    await app.column(losing).click();
    await app.button("Try again").click();
    await solve(app, puzzle);
    release();
    await expect(page.getByText("Solved 0 of 1")).toBeVisible();
  });
});

test("a revealed answer stays marked on the board while the player plays it", async ({ app, page }) => {
  const [start, solution] = findPuzzleWithWrongMoves().puzzle;
  await app.open(`/puzzles?pos=${start}`);
  await app.button("Answer").click();
  await expect(app.marks).toHaveCount(5);
  await expect(page.locator(".puzzle-note")).toContainText([...solution].join(" "));
  await page.keyboard.press(solution[0]);
  await app.expectMoves(start + solution.slice(0, 2));
  await expect(app.marks).toHaveText(["1", "2", "3"]);
});

test("a theme filters the puzzles, and a puzzle whose answer was revealed doesn't count as solved", async ({ app, page }) => {
  await app.open("/puzzles");
  await page.getByLabel("Theme").selectOption("defence");
  await expect(app.status).toContainText("Find the only safe move");
  const [start, solution] = await currentPuzzle(app);
  await expect(page).toHaveURL(new RegExp(`pos=${start}&theme=defence$`));
  await app.reload();
  await expect(page.getByLabel("Theme")).toHaveValue("defence");
  await app.button("Answer").click();
  await expect(page.locator(".note")).toContainText(`starting in column ${solution}.`);
  await solve(app, [start, solution]);
  await expect(page.getByText("Solved 0 of 1")).toBeVisible();

  // While navigating away, the puzzles page must not read the analysis page's `pos` as a puzzle.
  await app.link("Analyse").click();
  await app.expectMoves(start + solution);
  await page.goBack();
  await app.expectMoves(start);
  await expect(app.notices).toHaveCount(0);
});

test("an unknown puzzle link and damaged progress are both reported, and a puzzle still opens", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("fourfall.puzzles", "{"));
  await app.open("/puzzles?pos=9");
  await expect(app.notices).toContainText(["couldn’t read your progress", "That link has no puzzle"]);
  expect(await currentPuzzle(app)).toBeDefined();
});

test("Back returns from the next puzzle to the one before", async ({ app, page }) => {
  await app.open("/puzzles");
  const first = await app.moves();
  for (let round = 0; round < 2; round++) {
    await app.button("Next puzzle").click();
    await expect(app.board).not.toHaveAttribute("data-moves", first);
    await page.goBack();
    await app.expectMoves(first);
  }
});
