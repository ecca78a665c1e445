// The game review: its verdict, grades, key moments and the coach's tasks.
import { sampleGame } from "../support/api.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { runCliLines } from "../support/positions.js";

/**
 * Red's first move loses in the long run, Yellow allows an open three, and Red misses a win before
 * taking it.
 */
const GAME = "114455377";
/** Yellow's move 5 (the tenth disc) lets Red win with an odd threat. */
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
  await expect(game.verdict).toHaveText(/^Yellow’s move 3 let Red make three with both ends open\./);
  const keyMomentsButton = page.getByRole("button", { name: /^See the \d key moments/ });
  for (const element of [game.verdict, game.board, keyMomentsButton]) await expect(element).toBeInViewport({ ratio: 0.999 });

  const review = JSON.parse(runCliLines(["review", "--json"], [`${GAME}76`])[0]);
  await expect(page.locator(".move-list .grade")).toHaveText(review.map(({ grade }) => new RegExp(grade)));

  const [numbers, shown] = [review.flatMap(({ key_moment }, index) => (key_moment ? index + 1 : [])), []];
  await keyMomentsButton.click();
  while (shown.length < numbers.length) {
    await expect(game.coach).not.toBeEmpty();
    shown.push(Number(new URL(page.url()).searchParams.get("moment")));
    await expect(game.status).toContainText(`move ${Math.ceil(shown.at(-1) / 2)}.`);
    await expect(game.board).toBeInViewport({ ratio: 0.999 });
    await page.getByRole("button", { name: /^(Earlier: |Later: |Finish)/ }).click();
  }
  expect([shown[0], shown.toSorted((a, b) => a - b)]).toEqual([6, numbers]);
  await game.expectMoves(`${GAME}76`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the headline says where the game turned, and never blames a lost position's move without saying so", async ({ app }) => {
  for (const [query, verdict] of [
    ["444442562655722253766712364615311517133773&side=red&opponent=perfect", "Your move 4 turned a win into a draw."],
    ["2544544554311545221333&side=red", /You were already losing by then: the game turned on your move 3\.$/],
    ["64547444546553731363&side=red", /^On move 6 you missed a win in 2\./],
    ["41415111326&side=yellow&opponent=perfect", /^Your move 4 let Perfect make three with both ends open\. You were already losing/],
  ]) {
    await app.open(`/analysis?pos=${query}`);
    await expect(app.verdict).toHaveText(verdict);
    await expect(app.page.getByRole("button", { name: /^See the/ })).toBeEnabled();
  }
});

test("a long-term win shows one four first, and its proof on request, for screen readers too", async ({ app, page }) => {
  await openMoment(app, `pos=${ZUGZWANG}&side=yellow&opponent=hard`);
  await expect(app.status).toHaveText(/Your move 5\. It was already lost, but column 3 loses sooner\. An odd threat/);
  await expect(app.coach).toContainText("it ends in a threat on row 3, and you run out of safe moves first.");
  await expect(app.marks).toHaveClass([/outline sinking danger/, /needed danger red placed c4 r3/, /ghost red placed c5 r2/]);
  await expect(app.coach).toContainText("It still needs: column 4 row 3, column 5 row 2.");

  await app.button("Show the proof").click();
  await expect(page.locator(".mark.star")).toHaveClass(/red placed c4 r3/);
  await expect(page.locator(".mark.losing-cell")).toHaveClass(/yellow placed c4 r2/);
  await expect(page.locator(".mark.twin")).toHaveText(["A", "A"]);
  const ownedCells = await page.locator(".mark.red:is(.cell-owner, .star)").evaluateAll((marks) => marks.map(({ className }) => className.match(/c(\d) r(\d)/)));
  await expect(app.coach).toContainText(`Red gets: ${ownedCells.map(([, column, row]) => `column ${column} row ${row}`).join(", ")}.`);
});

test("Try to stop it plays the plan against the player, and then offers the winning side", async ({ app, page }) => {
  await openMoment(app, `pos=${ZUGZWANG}&side=yellow`);
  await app.button("Try to stop it").click();
  await expect(app.coach).toContainText("Red only needs the marked cell.");
  await app.column(1).click();
  await expect(app.coach).toContainText("Red answers on top, in column 1.");
  await app.column(4).click();
  await expect(app.coach).toContainText("There’s no stopping it now");
  await app.button("Take it back").click();
  await app.expectMoves("4363756333511");
  await app.button("Swap sides").click();
  await expect(app.coach).toContainText("You’re Red.");
  await expect(page.locator(".mark.outline")).toHaveCount(0);
});

test("Back steps out of a key moment, and Forward returns to it", async ({ app, page }) => {
  await openMoment(app, `pos=${GAME}&side=red`);
  await app.button("Find a better move").click();
  await page.goBack();
  await expect(app.verdict).toBeVisible();
  await app.expectMoves(GAME);
  await page.goForward();
  await expect(app.status).toContainText("Find a better move");
});

test("the strip shows who was winning, and goes to any move by pointer or keyboard", async ({ app, page }) => {
  await app.open("/analysis?pos=3344557");
  await app.waitForReview();
  await expect(page.locator(".winner-strip rect")).toHaveClass(["red", "draw", "draw", "draw", "red", "red", "red", "red"]);
  const strip = page.getByRole("slider", { name: "Move" });
  await strip.click({ position: { x: ((await strip.boundingBox()).width * 2) / 7, y: 26 } });
  await app.expectMoves("33");
  await page.keyboard.press("ArrowRight");
  await app.expectMoves("334");
  await expect(strip).toHaveAttribute("aria-valuetext", /^Move 2: Red, column 4\./);
});

test("on a laptop, the graph and every move of a full game are beside the board, in a key moment too", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open("/analysis?pos=444442562655722253766712364615311517133773&side=red&lines=4441");
  await app.waitForReview();
  for (const next of [/^See the/, "Back to the review"]) {
    for (const element of [app.board, page.locator(".winner-strip"), page.locator(".graph"), page.locator(".variation"), page.locator(".move-pair").last()]) {
      await expect(element).toBeInViewport({ ratio: 0.999 });
    }
    const isCoached = page.url().includes("moment=");
    await expect(page.locator(".move-pair [aria-current]")).toContainText(isCoached ? "4. You play" : "21. Yellow plays");
    await page.getByRole("button", { name: next }).click();
  }
});

test("the opponent's winning columns have the colour of danger", async ({ app, page }) => {
  await app.open("/analysis?pos=4455&side=yellow");
  await expect(page.locator(".column-label.c3")).toHaveClass(/win danger/);
  await app.open("/analysis?pos=4455&side=red");
  await expect(page.locator(".column-label.c3")).toHaveClass(/win chance/);
});

test("the review of a friend's game uses their name, says how it ended, and keeps the name out of its link", async ({ app, page }) => {
  await app.open("/history");
  const game = sampleGame(1, { moves: "4455", yellow: "human", venue: "link", side: "red", friend: "<b>Ann", ending: "resigned", result: "red" });
  await app.import(JSON.stringify({ format: "fourfall-history", version: 2, games: [game] }));
  await app.link("Review").click();
  await expect(app.status).toContainText(/<b>Ann. resigned\./);
  await expect(app.verdict).toContainText(/<b>Ann.’s move 2 let you make three/);
  expect(page.url()).not.toContain("Ann");
});

test("the winner is shown what they did well", async ({ app }) => {
  await openMoment(app, "pos=4455326&setup=3&side=red");
  await app.page.getByRole("button", { name: /^Later: move 3/ }).click();
  await expect(app.status).toHaveText(/Your move 3\. The win started here\. An open three/);
  await expect(app.button("Find a better move")).toBeHidden();
});

test("Find a better move refutes a wrong column, survives a reload, and then accepts the right column", async ({ app, page }) => {
  await openMoment(app, "pos=41415111326&side=yellow");
  await app.button("Find a better move").dblclick();
  await app.expectMoves("4141511");
  await expect(app.coach).toContainText("Every move here loses to perfect play.");
  await expect(app.marks.or(app.columnLabels)).toHaveCount(0);
  await app.column(7).click();
  await expect(app.status).toContainText("Not that one");
  await expect(app.coach).toContainText("That threatens both stars");
  await app.reload();
  await app.expectMoves("41415117");
  await page.keyboard.press("3");
  await app.expectMoves("41415113");
  await expect(app.coach).toContainText("Every move here loses to perfect play, but column 3 is a tough defence. That disc blocks");
  await page.keyboard.press("Escape");
  await app.expectMoves("41415111326");

  await openMoment(app, "pos=44551&side=red");
  await app.button("Find a better move").click();
  await app.button("Show me").click();
  await app.expectMoves("44553");
  await expect(app.coach).toContainText("You threaten both stars");
});

test("Find a better move works by keyboard, and the focus is never lost", async ({ app, page }) => {
  await app.open("/analysis?pos=41415111326&side=yellow");
  await app.waitForReview();
  await page.getByRole("button", { name: /^See the/ }).press("Enter");
  await app.button("Find a better move").press("Enter");
  await expect(app.column(4)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(app.status).toContainText("Not that one");
  await expect(app.column(5)).toBeFocused();
  await app.button("Show me").press("Enter");
  await expect(app.button("Why?")).toBeFocused();
});

test("Watch it plays the explanation through to four in a row, or step by step with reduced motion", async ({ app, page }) => {
  await openMoment(app, "pos=41415111326&side=yellow");
  await app.button("Watch it").click();
  await expect(app.coach).toContainText("Red plays column 3 and makes a threat on row 1.");
  await expect(app.coach).toContainText("Red makes four in column 6.");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await openMoment(app, `pos=${ZUGZWANG}&side=yellow`);
  await app.button("Watch it").click();
  await app.button("Last step").click();
  await expect(app.coach).toContainText("Red makes four in column");
  await page.keyboard.press("ArrowLeft");
  await expect(app.coach).toContainText(/^You (play|block)/);
});

test("Play it out can be won by following the plan, and a move that loses the win can be taken back", async ({ app, page }) => {
  await app.open(`/analysis?pos=${ZUGZWANG.slice(0, 10)}&why`);
  await app.button("Play it out").click();
  await expect(app.coach).toContainText("You’re Red.");
  await page.keyboard.press("2");
  await expect(app.coach).toContainText(/Column 2 turns a win into a .+ Take it back/);
  await app.button("Take it back").dblclick();
  await app.expectMoves(ZUGZWANG.slice(0, 10));

  // Red's plan pairs the top of column 3 with the second cell of column 7.
  const twins = { "3,6": "7", "7,2": "3" };
  for (let [moves, column] = [await app.moves(), "5"]; ; ) {
    await page.keyboard.press(column);
    await expect(app.board).not.toHaveAttribute("data-moves", moves);
    await expect(app.coach).toContainText(/You can win in|You won/);
    if ((await app.coach.textContent()).includes("You won")) break;
    moves = await app.moves();
    column = twins[[moves.at(-1), moves.split(moves.at(-1)).length - 1]] ?? moves.at(-1);
  }
  await expect(app.status).toContainText("Well played!");
});

test("Why? explains any position, and starts a win with the move that it recommends", async ({ app, page }) => {
  for (const [pos, expectedText] of [
    ["44553", "Red threatens both stars, and only one can be blocked."],
    ["4453", /aiming for the outlined four\. With best play/],
    ["3", "Neither side can force a win."],
  ]) {
    await app.open(`/analysis?pos=${pos}`);
    await app.button("Why?").click();
    await expect(app.coach).toContainText(expectedText);
    await app.expectMoves(pos);
  }
  await app.open("/analysis?pos=45312763447433344&setup=17");
  await expect(page.locator(".note")).toContainText("is column 6");
  await app.button("Show me").click();
  await expect(app.coach).toContainText("plays column 6");
});

test("clicking a move in the graph or the list shows that move and explains its grade", async ({ app, page }) => {
  await app.open(`/analysis?pos=${GAME}`);
  await app.waitForReview();
  await page.locator('.graph-bar[data-move="6"]').click();
  await app.expectMoves("114455");
  await expect(page.locator(".note")).toContainText("That allows a double threat: Red plays column 3");
  await expect(app.marks).toHaveText(["", "", "1"]);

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
    await app.link("More").click();
    await expect.poll(() => page.evaluate(() => window.pendingRequests.size)).toBe(0);
  });
});
