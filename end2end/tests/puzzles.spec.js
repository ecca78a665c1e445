// Puzzles, the puzzle rating, and the daily puzzle with its streak.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { runCliRows } from "../support/positions.js";
import { ROOT } from "../support/server.js";

const PUZZLES = readFileSync(join(ROOT, "data/puzzles.txt"), "utf8").trim().split("\n").slice(1).map((line) => line.split(" "));
const currentPuzzle = async (app) => {
  const moves = await app.moves();
  return PUZZLES.find(([start]) => start === moves);
};

async function solve(app, [start, solution]) {
  for (let step = 0; step < solution.length; step += 2) {
    await app.expectMoves(start + solution.slice(0, step));
    await app.page.keyboard.press(solution[step]);
  }
  await expect(app.status).toContainText("Solved!");
}

/** Finds a win-in-three puzzle that has both a quickly losing column and a slower win. */
function findPuzzleWithWrongMoves() {
  const candidates = PUZZLES.filter(([, solution]) => solution.length === 5).slice(0, 40);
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
  const ratingText = await page.getByText(/Puzzle rating \d+ · Solved 2 of 2/).textContent();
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

test("a slower win is pointed out without a penalty, and a losing move is shown with its refutation", async ({ app, page }) => {
  const { puzzle, losing, slower } = findPuzzleWithWrongMoves();
  await app.open(`/puzzles?pos=${puzzle[0]}`);
  await expect(app.status).toContainText("Win in 3 moves");
  await app.column(slower).click();
  await expect(page.locator(".note")).toContainText("That is a slower win");
  await expect(page.getByText("Puzzle rating 700, to begin with")).toBeVisible();
  await app.column(losing).click();
  await expect(page.locator(".note")).toContainText(/That loses\. The idea: [A-Z]/);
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
  await expect(page.locator(".note")).toContainText(`from column ${solution}.`);
  await solve(app, [start, solution]);
  await expect(page.getByText("Solved 0 of 1")).toBeVisible();

  // While navigating away, the puzzles page must not read the analysis page's `pos` as a puzzle.
  await app.link("Analyse").click();
  await app.expectMoves(start + solution);
  await page.goBack();
  await app.expectMoves(start);
  await expect(app.notices).toHaveCount(0);
});

test("the daily puzzle is the same in every time zone on a given date, and changes at local midnight", async ({ app, browser }) => {
  const daily = async (timezoneId, time) => {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime(time);
    const moves = await (await new app.constructor(page, app.url).open("/puzzles?daily")).moves();
    await page.close();
    return moves;
  };
  const today = await daily("Pacific/Auckland", "2027-03-01T00:05:00+13:00");
  expect(await daily("America/Los_Angeles", "2027-03-01T23:55:00-08:00")).toBe(today);
  expect(await daily("America/Los_Angeles", "2027-03-02T00:05:00-08:00")).not.toBe(today);
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("the streak counts local days, and expires while the device is asleep", async ({ app, page }) => {
    await page.clock.install();
    for (const time of ["01T09", "02T09", "03T19"]) {
      await page.clock.setSystemTime(`2027-03-${time}:00:00-08:00`);
      await app.open("/puzzles?daily");
      await solve(app, await currentPuzzle(app));
      await expect(page.locator(".daily-result")).toContainText(`Streak: ${time[1]} day`);
    }
    await app.link("Play").click();
    // While a device sleeps, the time advances but timers don't fire.
    await page.clock.setSystemTime("2027-03-05T19:00:00-08:00");
    await page.clock.fastForward(21_000);
    await expect(page.locator(".daily-link")).toHaveText("Daily puzzle");
  });
});

test("the play page links to the daily puzzle, and shows the streak", async ({ app, page }) => {
  const link = page.locator(".daily-link");
  for (const [day, before, after] of [[1, "", "1 day"], [2, " · 1 day", "2 days"], [4, "", "1 day"]]) {
    await page.clock.setFixedTime(`2027-03-0${day}T23:00:00Z`);
    await app.open();
    await expect(link).toHaveText(`Daily puzzle${before}`);
    await link.click();
    await expect(page.getByText("Daily puzzle:")).toBeVisible();
    await solve(app, await currentPuzzle(app));
    await expect(page.locator(".daily-result")).toContainText(`Solved without a miss. Streak: ${after}.`);
    await app.link("Play").click();
    await expect(link).toHaveText(`Daily puzzle ✓ ${after}`);
  }
});

test("finishing the daily puzzle after midnight offers the new day's puzzle", async ({ app, page }) => {
  await page.clock.install({ time: "2027-03-01T23:50:00Z" });
  await app.open("/puzzles?daily");
  const puzzle = await currentPuzzle(app);
  await expect(app.button("Give up")).toBeVisible();
  await page.clock.fastForward("20:00");
  await expect(page.getByText("This puzzle:")).toBeVisible();
  await solve(app, puzzle);
  await expect(page.locator(".daily-result")).toContainText("an earlier day’s puzzle");
  await app.button("Open it").click();
  await expect(page.getByText("Daily puzzle:")).toBeVisible();
  expect(await currentPuzzle(app)).not.toBe(puzzle);
});

test("the shared daily result shows the misses, but not the position", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  await app.open("/puzzles?daily");
  const puzzle = await currentPuzzle(app);
  const [[, ...scores]] = runCliRows(["analyze"], [puzzle[0]]);
  await app.column(scores.findIndex((score) => score < Number(scores[puzzle[1][0] - 1])) + 1).click();
  await app.button("Try again").click();
  await solve(app, puzzle);
  await app.reload();
  await app.button("Share").click();
  await expect(app.notices).toContainText("Copied");
  const lines = ["Fourfall’s daily puzzle, Mar 1, 2027", "🟥🟩", "Solved, after 1 miss. Streak: 1 day.", `${app.url}/puzzles?daily`];
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(lines.join("\n"));
});

test("an unknown puzzle link and damaged progress are both reported, and a puzzle still opens", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("fourfall.puzzles", "{"));
  await app.open("/puzzles?pos=9");
  await expect(app.notices).toContainText(["couldn’t read your progress", "no puzzle at that link"]);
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
