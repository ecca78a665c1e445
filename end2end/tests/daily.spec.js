// The daily puzzle, its streak and its calendar.
import { expect, test } from "../support/fixtures.js";
import { currentPuzzle, solve, wrongColumn } from "../support/puzzles.js";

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
      await expect(page.locator(".daily-result")).toContainText(`That’s a ${time[1]}-day streak.`);
    }
    await app.link("Play").click();
    // While a device sleeps, the time advances but timers don't fire.
    await page.clock.setSystemTime("2027-03-06T19:00:00-08:00");
    await page.clock.fastForward(21_000);
    await expect(page.locator(".daily-link")).toHaveText("Daily puzzle");
  });
});

test("the play page links to the daily puzzle, and shows the streak", async ({ app, page }) => {
  const link = page.locator(".daily-link");
  for (const [day, before, after] of [[1, "", "1 day"], [2, " · 1 day", "2 days"], [4, " · 2 days", "3 days"], [6, "", "1 day"]]) {
    await page.clock.setFixedTime(`2027-03-0${day}T23:00:00Z`);
    await app.open();
    await expect(link).toHaveText(`Daily puzzle${before}`);
    await link.click();
    await expect(page.getByText("Daily puzzle:")).toBeVisible();
    await solve(app, await currentPuzzle(app));
    await expect(page.locator(".daily-result")).toContainText(`Solved with no misses! That’s a ${after[0]}-day streak.`);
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
  await expect(page.locator(".daily-result")).toContainText("from an earlier day");
  await app.button("Open it").click();
  await expect(page.getByText("Daily puzzle:")).toBeVisible();
  expect(await currentPuzzle(app)).not.toBe(puzzle);
});

test("the shared daily result shows the misses, but not the position", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  await app.open("/puzzles?daily");
  const puzzle = await currentPuzzle(app);
  await app.column(wrongColumn(puzzle)).click();
  await app.button("Try again").click();
  await solve(app, puzzle);
  await app.reload();
  await app.button("Share").click();
  await expect(app.notices).toContainText("Copied");
  const lines = ["Fourfall’s daily puzzle, Mar 1, 2027", "🟥🟩", "Solved, with 1 miss. That’s a 1-day streak.", `${app.url}/puzzles?daily`];
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(lines.join("\n"));
});

test("the calendar shows the streak, and a past puzzle can be played without repairing it", async ({ app, page }) => {
  // Monday, Wednesday and Saturday. Tuesday is forgiven, and Thursday ends the streak.
  for (const day of [1, 3, 6]) {
    await page.clock.setFixedTime(`2027-03-0${day}T12:00:00Z`);
    await app.open("/puzzles?daily");
    await solve(app, await currentPuzzle(app));
  }
  const streak = page.locator(".streak-header");
  await expect(streak).toContainText(/1-day streak.*Best: 2 days/);
  await app.button("Calendar").click();
  const calendar = page.getByRole("dialog", { name: "Calendar" });
  await expect(calendar.getByRole("button", { name: "Mar 2, 2027: missed, but your streak carried on" })).toBeVisible();
  await expect(calendar.getByRole("button", { name: "Mar 7, 2027" })).toBeDisabled();
  await calendar.getByRole("button", { name: "Mar 5, 2027: not solved" }).click();
  await expect(page).toHaveURL(/daily=2027-03-05$/);
  await app.reload();
  await expect(app.status).toContainText("Daily puzzle from Mar 5, 2027");
  await solve(app, await currentPuzzle(app));
  await expect(app.button("Mar 5, 2027: solved later")).toBeVisible();
  await app.button("Mar 2, 2027: missed, but your streak carried on").click();
  await solve(app, await currentPuzzle(app));
  await expect(app.button("Mar 2, 2027: solved later")).toBeVisible();
  await expect(streak).toContainText(/1-day streak.*Best: 2 days/);

  await app.button("Calendar").click();
  await app.button("Previous month").click();
  await expect(calendar).toContainText("February 2027");
  await expect(calendar.locator("button.day")).toHaveCount(28);
});

test("giving up asks first when there is a streak to lose", async ({ app, page }) => {
  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  await app.open("/puzzles?daily");
  await solve(app, await currentPuzzle(app));
  await page.clock.setFixedTime("2027-03-02T12:00:00Z");
  await app.open("/puzzles?daily");
  await app.button("Give up").click();
  await app.button("Cancel").click();
  await expect(app.status).toContainText("Win in 2 moves");
  await app.button("Give up").click();
  await app.button("Yes, show the answer").click();
  await expect(page.getByText("Follow the numbers")).toBeVisible();
});
