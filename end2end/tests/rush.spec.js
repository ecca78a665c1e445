// Puzzle rush: a run, its result, the link for a friend, and where results are kept.
import { Player } from "../support/api.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { currentPuzzle, playAnswer, solve, wrongColumn } from "../support/puzzles.js";

const score = (app) => app.page.locator("[data-rush-score]");

/** Starts a run, and solves (`S`) or misses (`M`) each puzzle in turn. Returns the puzzles. */
async function playRun(app, steps) {
  await app.page.getByRole("button", { name: "Start" }).click();
  await expect(app.column(4)).toBeFocused();
  const puzzles = [];
  for (const step of steps) {
    const puzzle = await currentPuzzle(app);
    puzzles.push(puzzle);
    await (step === "S" ? playAnswer(app, puzzle) : app.page.keyboard.press(wrongColumn(puzzle)));
    await expect(app.board).not.toHaveAttribute("data-moves", puzzle[0] + puzzle[1].slice(0, step === "S" ? -1 : 0));
  }
  return puzzles;
}

test("offline, three misses end a run, and each miss can be replayed with the coach", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await app.open();
  await app.waitForOfflineReady();
  await server.stop();
  await app.open("/puzzles?rush");
  const puzzles = await playRun(app, "SSSSSSMSMM");
  await expect(score(app)).toHaveAttribute("data-rush-score", "7");
  await expect(page.getByRole("heading", { name: "7 puzzles solved" })).toBeFocused();
  await expect(app.status).toContainText("Your best: 7");

  await app.link("Replay miss 1").click();
  await app.expectMoves(puzzles[6][0] + wrongColumn(puzzles[6]));
  await app.button("Why?").click();
  await expect(page.locator(".explanation-panel .coach-text")).not.toBeEmpty();
  await app.button("Close").click();
  await app.button("Try again").click();
  await solve(app, puzzles[6]);
  await expect(page.getByText("Your rating: 700", { exact: true })).toBeVisible();
  await app.link("Back to your run").click();
  await expect(page.locator(".last-run")).toContainText("7 puzzles solved");
});

test("a run ends after three minutes, and leaving in the middle of one keeps its score", async ({ app, page }) => {
  await page.clock.install();
  await app.open("/puzzles?rush");
  await playRun(app, "S");
  await expect(app.status).toContainText("1 puzzle solved");
  await page.clock.fastForward("02:35");
  await expect(page.getByText("Thirty seconds left.")).toBeAttached();
  await page.clock.fastForward("00:25");
  await expect(page.locator(".rush-card")).toContainText("Time’s up!");
  await page.keyboard.press((await currentPuzzle(app))[1][0]);
  await expect(score(app)).toHaveAttribute("data-rush-score", "1");

  await playRun(app, "SS");
  await app.link("Learn").click();
  await page.goBack();
  await expect(app.status).toContainText("Your best: 2");
  await playRun(app, "SSS");
  await app.reload();
  await expect(app.status).toContainText("Your best: 3");
});

test("a friend's link gives the same puzzles, and compares the scores", async ({ app, page, context, newDevice }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("/puzzles?rush");
  const puzzles = await playRun(app, "SMMM");
  await app.button("Challenge a friend").click();
  await expect(app.notices).toContainText("Copied");
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);

  const friend = await newDevice(link.slice(app.url.length));
  await expect(friend.page.locator(".rush-card")).toContainText("Your friend solved 1 of these");
  expect(await playRun(friend, "SSMM")).toEqual(puzzles);
  await friend.button("End the run").click();
  await expect(friend.page.locator(".rush-card")).toContainText("You beat your friend’s score of 1!");
});

test("results reach a linked device and an export, and are erased from the server", async ({ app, server, newDevice }) => {
  await app.open("/puzzles?rush");
  await playRun(app, "SSMMM");
  await app.open("/history");
  const onServer = async (key) => JSON.stringify((await new Player(server, key).call("list_changes", { progress: 0 })).body);
  await expect.poll(() => app.playerKey().then(onServer, String)).toContain('"kind":"rush"');
  const [file, key] = [await app.export("JSON"), await app.playerKey()];
  const [linked, imported] = [await newDevice(), await newDevice()];
  await linked.enterLinkCode(key);
  await expect.poll(() => linked.storedProgress()).toMatchObject([{ kind: "rush", score: 2 }]);
  await imported.import(file);
  for (const device of [linked, imported]) {
    await device.open("/puzzles?rush");
    await expect(device.status).toContainText("Your best: 2");
  }

  await app.button("Settings").click();
  await app.button("Delete my data from the server").click();
  await app.button("Yes, delete it").click();
  await expect.poll(() => onServer(key)).not.toContain('"kind":"rush"');
});
