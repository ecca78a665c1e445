// The Learn page: lessons, the opening explorer, drills, insights and practice.
import { Player, sampleGame } from "../support/api.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { runCliRows } from "../support/positions.js";

const nextStep = (app) => app.page.locator(".next-step");
const lesson = (app, name) => app.page.locator(".course a", { hasText: name });

/** Plays the move that the second hint shows, until the exercise is over. */
async function followHints(app) {
  for (;;) {
    await expect(app.status).toContainText(/Your move|Well done|Still losing/);
    if (await app.page.locator(".exercise-buttons .primary").isVisible()) return;
    if (await app.coach.getByText("the end of this opening").isVisible()) return;
    await expect(app.status).toContainText("Your move");
    await app.page.keyboard.type("hh");
    const [column] = (await app.page.getByText("where the tick is").textContent()).match(/\d/);
    const before = await app.moves();
    await app.page.keyboard.type(column);
    await expect(app.board).not.toHaveAttribute("data-moves", before);
  }
}

/** Turns move strings into records of losses as Yellow, newest first. */
const losses = (games) => games.map((moves, index) => sampleGame(100 - index, { moves, red: "classic", yellow: "human" }));
const [BLOCK, OPEN_THREE] = ["1212121", "4455326"];

test("the first lesson can be completed by keyboard on a small phone, with the server stopped", async ({ game, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await page.setViewportSize({ width: 320, height: 640 });
  await game.waitForOfflineReady();
  await server.stop();
  await game.open("/learn");
  await expect(nextStep(game)).toContainText("Four in a row");
  await game.link("Start the lesson").click();
  await expect(page.locator(".mark.star")).toHaveCount(1);
  for (const moves of ["", "7", "5", "", "5", "6", "4"]) {
    await page.keyboard.type(moves);
    await expect(game.button("Next")).toBeInViewport();
    await page.keyboard.type("n");
  }
  await followHints(game);
  await game.button("Next").click();
  await expect(game.status).toHaveText("Lesson complete. You did all 6 exercises.");
  await expect(page.locator(".progress-dot.clean")).toHaveCount(5);
  await game.link("Back to the course").click();
  await expect(nextStep(game)).toContainText("Diagonals");
  await expect(lesson(game, "Four in a row")).toContainText("6 of 6");
});

test("a wrong move is refuted on the board and taken back, the instructions return, and both correct moves are accepted", async ({ app, page }) => {
  await app.open("/learn?lesson=open-three&step=6");
  await app.column(7).click();
  await expect(app.coach).toContainText("Column 7 turns a win into a loss. Red plays column 3.");
  await expect(page.locator(".mark.star")).toHaveCount(2);
  await expect(app.board).toHaveAttribute("data-moves", "445", { timeout: 20_000 });
  await expect(app.coach).toContainText("Stop the open three.");
  await expect(app.status).toContainText("Try again");
  await app.button("Why?").click();
  await expect(page.locator(".explanation-panel")).toContainText("That threatens both stars");
  for (const column of [3, 6]) {
    await app.reload();
    await app.column(column).click();
    await expect(app.status).toContainText("Well done");
    await expect(app.coach).toContainText("That disc blocks the four Red was after.");
  }
});

test("a wrong move in a strategy exercise gets a reason, and a Why? with the proof", async ({ app, page }) => {
  await app.open("/learn?lesson=take-even&step=6");
  await app.column(2).click();
  await expect(app.coach).toContainText(/turns a draw into a loss\..*aiming for the outlined four/);
  await expect(page.locator(".mark.outline.danger")).toHaveCount(1);
  await app.button("Why?").click();
  await app.button("Show the proof").click();
  await expect(page.locator(".explanation-panel .mark.ghost").first()).toBeVisible();
  await app.link("Try to stop it").click();
  await expect(app.status).toContainText("Try to stop it");
});

test("a model game accepts any good guess, shows its notes, and is marked as done", async ({ app, page }) => {
  await app.open("/learn");
  await lesson(app, "A quick stack").click();
  await app.column(1).click();
  await expect(app.coach).toContainText("Column 1 turns a win into a loss.");
  for (const [column, moves] of [[4, "44"], [4, "4445"], [2, "444554"]]) {
    await app.column(column).click();
    await app.expectMoves(moves);
  }
  await expect(app.coach).toContainText("Column 2 keeps the win. The winner chose column 5.");
  await expect(app.coach).toContainText("Now guess move 4.");
  for (const [column, moves] of [[4, "44455445"], [5, "4445544555"], [2, "444554455521"]]) {
    await app.column(column).click();
    await app.expectMoves(moves);
  }
  await expect(app.coach).toContainText("A threat on row 2.");
  await expect(page.locator(".mark.needed.chance")).toHaveClass(/c3 r2/);
  await followHints(app);
  await expect(app.coach).toContainText("You got 5 of 11 moves on the first try.");
  await app.link("Back to the course").click();
  await expect(lesson(app, "A quick stack")).toHaveClass(/finished/);
});

test("Beat Perfect stops at a mistake, keeps it for practice, and remembers how deep the player got", async ({ app, page }) => {
  await app.open("/learn");
  await app.link("Take on Perfect").click();
  await app.column(4).click();
  await app.expectMoves("44");
  await app.column(1).click();
  await expect(app.coach).toContainText("Column 1 turns a win into a loss.");
  await expect(app.button("Why?")).toBeVisible();
  await app.button("Try again").click();
  await app.expectMoves("44");
  await expect.poll(() => app.storedProgress()).toContainEqual(expect.objectContaining({ card: { deck: "opening", position: "44" }, clean: false }));
  await app.reload();
  await app.expectMoves("44");
  await expect(app.coach).toContainText("You’ve had help on this run");
  await app.link("Back to the course").click();
  await expect(page.locator(".beat-perfect")).toContainText("Your best: 1 perfect move.");
});

test("a link to Beat Perfect with moves that have given up the win starts afresh", async ({ app }) => {
  await app.open("/learn?perfect=34");
  await expect(app.coach).toContainText("You go first, so you can win.");
  await app.expectMoves("");
});

test("beating Perfect with no help earns the final achievement", async ({ app, page }) => {
  test.slow();
  await app.open("/learn?perfect");
  for (;;) {
    await expect(app.status).toContainText(/Your move|Well done/);
    if ((await app.status.textContent()).includes("Well done")) break;
    const before = await app.moves();
    await page.keyboard.type(runCliRows(["move", "--opponent", "perfect"], [before])[0][1]);
    await expect(app.board).not.toHaveAttribute("data-moves", before);
  }
  await expect(app.coach).toContainText("with no help at all");
  await app.link("Back to the course").click();
  await expect(page.locator(".beat-perfect")).toHaveClass(/achieved/);
});

test("practice reviews new games first, keeps their colours, and judges by the same rule as a review", async ({ app, page }) => {
  await app.open("/history");
  await app.import([sampleGame(1, { moves: "7443244655562333", red: "human", yellow: "classic", first: "yellow" })]);
  await app.open("/learn?practice");
  await expect(app.status).toContainText("Your move, as Yellow");
  await app.expectMoves("74432446555623");
  await expect(page.locator(".discs .disc.c7.r1")).toHaveClass(/yellow/);
  await app.column(1).click();
  await expect(app.status).toContainText("Not that one");
  await expect(app.coach).toContainText("Column 1 turns a win into a loss.");
});

test("a winning position is played out against the best defence, and a move that loses the win is rejected", async ({ app }) => {
  await app.open("/learn?lesson=perfect&step=2");
  await app.column(5).click();
  await expect(app.status).toContainText("Not that one");
  await app.button("Hint").click();
  await followHints(app);
  await expect(app.coach).toContainText("You won it against the best defence.");
});

test("in an exercise against Expert, no move is taken back, and the game can be restarted", async ({ app, page }) => {
  await app.open("/learn?lesson=expert&step=7");
  for (const column of "1717262635") {
    await expect(app.status).toContainText(/Your move|Not this time/);
    const before = await app.moves();
    if ((await app.status.textContent()).includes("Not this time")) break;
    await page.keyboard.type(column);
    await app.expectMoves(new RegExp(`^${before}${column}`));
  }
  await app.button("Try again").click();
  await app.expectMoves("");
});

test("a key moment links to its lesson, and a lesson links to easy puzzles on its theme", async ({ app, page }) => {
  await app.open("/analysis?pos=4455326&side=yellow&moment=4");
  await app.link("Take the lesson on this").click();
  await expect(app.status).toContainText("The open three");
  await app.open("/learn?lesson=diagonals&step=99");
  await app.link("Related puzzles").click();
  await expect(page.getByLabel("Theme")).toHaveValue("diagonal");
  await expect(page.locator(".puzzles .score")).toContainText("Easy");
});

test("an unknown lesson link opens the course, damaged progress is reported, and an invalid opening is cut short", async ({ app, page }) => {
  await app.openBlank();
  await page.evaluate(() => ["lessons", "reviews"].forEach((key) => localStorage.setItem(`fourfall.${key}`, "{")));
  await app.open("/learn?lesson=%3Cb%3E");
  await expect(app.notices).toContainText(["couldn’t read your progress", "no lesson at that link"]);
  await expect(nextStep(app)).toContainText("Four in a row");
  await app.open("/learn?opening=44444444x");
  await app.expectMoves("444444");
});

test("the opening explorer shows each move's outcome and the player's own results", async ({ app, page }) => {
  await app.open("/history");
  await app.import([...losses([OPEN_THREE, OPEN_THREE, BLOCK]), sampleGame(0, { moves: "4454326" })]);
  await app.open("/learn?opening=");
  const branches = page.getByRole("list", { name: "The next move" }).getByRole("button");
  await expect(app.columnLabels.nth(3)).toContainText("Red wins in 21 moves");
  await expect(app.columnLabels.nth(2)).toContainText("a draw");
  await expect(branches).toHaveCount(2);
  await branches.filter({ hasText: /^4.*as Red: 1 won, 0 drawn, 0 lost.*as Yellow: 0 won, 0 drawn, 2 lost/ }).click();
  await app.column(5).click();
  await app.reload();
  await app.expectMoves("45");
  await page.getByRole("button", { name: "Back to move 1, in column 4" }).click();
  await app.expectMoves("4");
});

test("a drill stops at a mistake, and repeats that position at growing intervals until it is learned", async ({ app, page }) => {
  await page.clock.install();
  await app.open("/learn?drill=red");
  await app.column(1).click();
  await expect(app.coach).toContainText("Column 1 turns a win into a loss. The numbers show how many fours each cell can be part of. This move has only");
  await app.column(4).click();
  await expect(app.coach).toContainText("see this position again later");
  let now = Date.now();
  for (const hours of [1, 24, 96]) {
    await app.open("/learn?practice");
    await expect(app.status).toContainText("Your next practice is on");
    await page.clock.setSystemTime((now += hours * 3_600_000));
    await app.open("/learn");
    await app.link("Practise now").click();
    await app.column(4).click();
    await expect(app.status).toContainText("Well done");
  }
  await app.button("Next").click();
  await expect(app.status).toContainText("Nothing to practise right now. Mistakes from your games");
});

test("in a drill as Yellow, the computer moves first and correct play reaches the end of the book", async ({ app }) => {
  await app.open("/learn?drill=yellow");
  await followHints(app);
  expect(await app.moves()).toMatch(/^\d{6,10}$/);
});

test("insights count the causes of recent losses, link to those games, and say when there are too few", async ({ app, page }) => {
  const games = losses([...Array(3).fill(BLOCK), ...Array(7).fill(OPEN_THREE), ...Array(10).fill(BLOCK)]);
  await app.open("/history");
  await app.import(games.slice(0, 4));
  await app.link("Learn").click();
  await expect(page.locator(".insights")).toContainText("You’ve only lost 4 games.");
  await app.link("History").click();
  await app.import(games);
  await app.link("Learn").click();
  const causes = page.locator(".recurring-cause");
  await expect(causes).toContainText([/open three in 7 of your last 10 losses.*up from 0/, /in 3 of your last 10 losses.*improving: it was 10/]);
  await causes.nth(1).getByText("See those games").click();
  await expect(causes.nth(1).locator("li")).toHaveCount(3);
  await expect(causes.first().getByRole("link", { name: "Take the lesson" })).toHaveAttribute("href", "/learn?idea=open-three");

  await app.link("Practise").click();
  await expect(app.coach).toContainText("from your game against Classic");
  await followHints(app);
  await expect(app.coach).toContainText("That disc blocks the four");
});

test("a practice position that needed a hint isn't recorded as clean, even if it is then solved", async ({ app }) => {
  await app.open("/history");
  await app.import(losses([OPEN_THREE]));
  await app.link("Learn").click();
  await app.link("Practise").click();
  await app.button("Hint").click();
  const cleanFlags = async () => (await app.storedProgress()).map(({ clean }) => clean);
  await expect.poll(cleanFlags).toEqual([false]);
  await app.column(3).click();
  await expect(app.status).toContainText("Well done");
  expect(await cleanFlags()).toEqual([false]);
});

test("a finished game is reviewed in the background only once the player is idle", async ({ app, page }) => {
  await page.clock.install();
  const reviewCache = () => page.evaluate(() => localStorage.getItem("fourfall.reviews"));
  await app.loseTo("classic");
  for (let touch = 0; touch < 3; touch++) {
    await page.clock.runFor(20_000);
    await page.keyboard.press("Shift");
  }
  expect([await reviewCache(), page.workers().some((worker) => worker.url().includes("solver"))]).toEqual([null, false]);
  await page.clock.runFor(31_000);
  await expect.poll(reviewCache).toContain("open_three");
});

test("progress from two linked devices is merged, exported, and erased with the player's other data", async ({ app, newDevice, server }) => {
  const secondDevice = await newDevice("/learn?lesson=four&step=3");
  await app.open("/learn?lesson=four&step=2");
  for (const [device, column] of [[app, 7], [secondDevice, 5]]) {
    await device.column(column).click();
    await expect(device.status).toContainText("Well done");
  }
  await secondDevice.open("/puzzles?daily");
  await secondDevice.button("Give up").click();
  await app.link("History").click();
  await expect.poll(async () => JSON.parse((await app.readObjectStore("documents")).account ?? "{}").has_copy).toBe(true);
  const player = new Player(server, await app.playerKey());
  await secondDevice.link("History").click();
  await secondDevice.enterLinkCode(player.key);
  const kinds = async () => (await player.call("list_changes", { progress: 0 })).body.progress?.all.map(({ kind }) => kind);
  await expect.poll(kinds).toEqual(["daily", "exercise", "exercise", "puzzle"]);
  for (const device of [app, secondDevice]) {
    await device.open("/learn");
    await expect(lesson(device, "Four in a row")).toContainText("2 of 6");
  }

  await app.link("History").click();
  const file = await app.export("JSON");
  await app.button("Settings").click();
  await app.button("Delete my data from the server").click();
  await app.button("Yes, delete it").click();
  await expect.poll(kinds).toBeUndefined();
  const thirdDevice = await newDevice();
  await thirdDevice.import(file);
  expect(await thirdDevice.export("JSON")).toBe(file);
  expect(JSON.parse(file)).toMatchObject({ puzzles: [{ solved: false }], progress: { length: 3 } });
});

test("pressing Enter on Next doesn't move the focus to the next exercise's Skip button", async ({ app, page }) => {
  await app.open("/learn");
  await app.link("Start the lesson").click();
  await page.keyboard.press("Tab");
  await app.button("Next").press("Enter");
  await expect(app.button("Skip")).toBeVisible();
  await expect(app.button("Skip")).not.toBeFocused();
});
