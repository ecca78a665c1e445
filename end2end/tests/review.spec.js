// The game review: its verdict, grades, key moments and the coach's tasks.
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { runCliLines } from "../support/positions.js";

/**
 * Red's first move loses in the long run, Yellow allows an open three, and Red misses a win before
 * taking it.
 */
const GAME = "114455377";
/** Move 10, by Yellow, lets Red win with an odd threat. */
const ZUGZWANG = "436375633353447";

async function openMoment(app, query) {
  await app.open(`/analysis?${query}`);
  await app.waitForReview();
  await app.page.getByRole("button", { name: /^See the/ }).click();
}

test("a finished game's review opens in one click, offline on a phone, and matches `fourfall review`", async ({ game, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await page.setViewportSize({ width: 360, height: 640 });
  await game.waitForOfflineReady();
  await server.stop();
  await game.startTwoPlayerGame(`${GAME}76`);
  await game.link("Review this game").click();
  await expect(game.verdict).toHaveText("Yellow’s move 6 gave Red a way to win: an open three.");
  const keyMomentsButton = page.getByRole("button", { name: /^See the \d key moments/ });
  for (const element of [game.verdict, game.board, keyMomentsButton]) await expect(element).toBeInViewport({ ratio: 0.999 });

  const review = JSON.parse(runCliLines(["review", "--json"], [`${GAME}76`])[0]);
  await expect(page.locator(".move-list")).toBeHidden();
  await page.getByText("Grades and graph").click();
  await expect(page.locator(".move-list .grade")).toHaveText(review.map(({ grade }) => new RegExp(grade)));

  const [numbers, shown] = [review.flatMap(({ key_moment }, index) => (key_moment ? index + 1 : [])), []];
  await keyMomentsButton.click();
  while (shown.length < numbers.length) {
    shown.push(Number((await game.status.textContent()).match(/Move (\d+)/)[1]));
    await game.expectMoves(review[shown.at(-1) - 1].explanation.position);
    await expect(game.board).toBeInViewport({ ratio: 0.999 });
    await page.getByRole("button", { name: /^(Earlier: |Later: |Finish)/ }).click();
  }
  expect([shown[0], shown.toSorted((a, b) => a - b)]).toEqual([6, numbers]);
  await game.expectMoves(`${GAME}76`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the verdict names the most instructive move, even in a game that was lost from the start", async ({ app }) => {
  for (const [query, verdict] of [
    ["41415111326&side=yellow&opponent=perfect", "Your move 8 gave Perfect a way to win: an open three."],
    [`${ZUGZWANG}&side=yellow`, "Your move 10 gave Red a way to win: an odd threat."],
    ["7444734562&side=red", "Your move 7 gave Yellow a way to win: an open three."],
    ["3342654453346655&side=red", "Your move 11 gave Yellow a way to win: a run of threats."],
    ["44551&side=red", "You missed a win in 2 at move 5."],
    ["354124433522514453&side=yellow&opponent=level-1", "At move 17 Pip did not block your three on a diagonal."],
    ["44", "So far, no short win has been missed or let in."],
  ]) {
    await app.open(`/analysis?pos=${query}`);
    await expect(app.verdict).toHaveText(verdict);
  }
});

test("a key moment names its idea and draws it, and describes the drawing for screen readers", async ({ app, page }) => {
  await openMoment(app, `pos=${ZUGZWANG}&side=yellow&opponent=hard`);
  await expect(app.status).toHaveText(/Move 10: you played c5\. An odd threat/);
  await expect(app.coach).toContainText("The threat on d3 is on an odd row, and in the end you have no move left but d2.");
  await expect(page.locator(".mark.star")).toHaveClass(/red placed c4 r3/);
  await expect(page.locator(".mark.losing-cell")).toHaveClass(/yellow placed c4 r2/);
  await expect(page.locator(".mark.twin")).toHaveText(["A", "A"]);
  const ownedCells = await page.locator(".mark.red:is(.cell-owner, .star)").evaluateAll((marks) => marks.map(({ className }) => className.match(/c(\d) r(\d)/)));
  const cells = ownedCells.map(([, column, row]) => " abcdefg"[column] + row);
  await expect(app.coach).toContainText(`Disc 1: Red on e2. Minimax Hard gets ${cells.join(", ")}.`);
});

test("the winner is shown what they did well", async ({ app }) => {
  await openMoment(app, "pos=4455326&side=red");
  await expect(app.status).toHaveText(/Move 5: well played! An open three/);
  await expect(app.button("Find a better move")).toBeHidden();
});

test("Find a better move refutes a wrong column, survives a reload, and then accepts the right column", async ({ app, page }) => {
  await openMoment(app, "pos=41415111326&side=yellow");
  await app.button("Find a better move").dblclick();
  await app.expectMoves("4141511");
  await expect(app.coach).toContainText("at least avoids this trap.");
  await expect(app.marks.or(app.columnLabels)).toHaveCount(0);
  await app.column(7).click();
  await expect(app.status).toContainText("Not that one");
  await expect(app.coach).toContainText("That threatens both b1 and f1");
  await app.reload();
  await app.expectMoves("41415117");
  await page.keyboard.press("3");
  await app.expectMoves("41415113");
  await expect(app.coach).toContainText("That avoids the trap");
  await page.keyboard.press("Escape");
  await app.expectMoves("41415111326");

  await openMoment(app, "pos=44551&side=red");
  await app.button("Find a better move").click();
  await app.button("Show me").click();
  await app.expectMoves("44553");
  await expect(app.coach).toContainText("You threaten both b1 and f1");
});

test("Watch it plays the explanation through to four in a row, or step by step with reduced motion", async ({ app, page }) => {
  await openMoment(app, "pos=41415111326&side=yellow");
  await app.button("Watch it").click();
  await expect(app.coach).toContainText("Red plays c1, and threatens b1 and f1.");
  await expect(app.coach).toContainText("Red makes four on f1.");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await openMoment(app, "pos=343364433414134656651177&side=red");
  await app.button("Watch it").click();
  await app.button("Last step").click();
  await expect(app.coach).toContainText("Yellow makes four on e4.");
  await page.keyboard.press("ArrowLeft");
  await expect(app.coach).toContainText("You play e3, and cannot put it off any longer.");
});

test("Play it out can be won by following the plan, and a move that loses the win can be taken back", async ({ app, page }) => {
  await openMoment(app, `pos=${ZUGZWANG}&side=yellow`);
  await app.button("Play it out").click();
  await expect(app.coach).toContainText("you have Red now.");
  await page.keyboard.press("2");
  await expect(app.coach).toContainText("That lets the win go.");
  await app.button("Take it back").dblclick();
  await app.expectMoves(ZUGZWANG.slice(0, 10));

  const twins = { c6: "7", g2: "3" };
  for (let [moves, column] = [await app.moves(), "5"]; ; ) {
    await page.keyboard.press(column);
    await expect(app.board).not.toHaveAttribute("data-moves", moves);
    await expect(app.coach).toContainText(/played|You won/);
    const [, cell] = (await app.coach.textContent()).match(/played (\w\d)/) ?? [];
    if (!cell) break;
    moves = await app.moves();
    column = twins[cell] ?? moves.at(-1);
  }
  await expect(app.status).toContainText("Well played!");
});

test("Why? explains any position, and says when its line is only one of several defences", async ({ app }) => {
  for (const [pos, expectedText] of [
    ["44553", "Red threatens both b1 and f1, and only one can be blocked."],
    ["4453", /^Discs 1 to \d+ show just one of the longest defences\./],
    ["3", "Neither side can force a win."],
  ]) {
    await app.open(`/analysis?pos=${pos}`);
    await app.button("Why?").click();
    await expect(app.coach).toContainText(expectedText);
    await app.expectMoves(pos);
  }
});

test("clicking a move in the graph or the list shows that move and explains its grade", async ({ app, page }) => {
  await app.open(`/analysis?pos=${GAME}`);
  await app.waitForReview();
  await page.getByText("Grades and graph").click();
  await page.locator('.graph-bar[data-move="6"]').click();
  await app.expectMoves("114455");
  await expect(page.locator(".note")).toContainText("Yellow allowed a double threat");
  await expect(app.marks).toHaveText(["b1", "f1", "1"]);

  await page.getByRole("button", { name: /^1\. Red plays 1/ }).click();
  await expect(page.locator(".note")).toContainText("Yellow can now force a win in 20 moves.");
  await app.button("Show me").click();
  await app.button("Find a better move").click();
  await app.button("Show me").click();
  await app.expectMoves("4");
});

test("each grade has its own symbol and word, not only a colour", async ({ app, page }) => {
  await app.open("/analysis?pos=3344557");
  await app.waitForReview();
  const signs = await page.locator(".move-list .grade").evaluateAll((grades) => grades.map(({ textContent }) => textContent.trim()));
  expect(new Set(signs)).toEqual(new Set(["✓ best", "?! inaccuracy", "? mistake", "?? blunder"]));
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("leaving a review cancels all its worker requests", async ({ app, page, context, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    // Without the opening book, the review takes minutes, so its requests stay pending.
    await context.route(/book-/, (route) => route.abort());
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      window.pendingRequests = new Set();
      Worker.prototype.postMessage = function (message) {
        window.pendingRequests[message.length > 1 ? "add" : "delete"](message[0]);
        postMessage.call(this, message);
      };
    });
    await app.open("/analysis?pos=17");
    await expect.poll(() => page.evaluate(() => window.pendingRequests.size)).toBe(2);
    await app.link("Guide").click();
    await expect.poll(() => page.evaluate(() => window.pendingRequests.size)).toBe(0);
  });
});
