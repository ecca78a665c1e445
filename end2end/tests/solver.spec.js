// The solver's worker and opening book, and the Expert and Perfect opponents that use them.
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { runCliRows } from "../support/positions.js";
import { startProxy } from "../support/proxy.js";
import { analyze, startSolver } from "../support/solver-worker.js";

/** Solving this position takes over a million nodes. */
const SLOW_POSITION = "6675326566";

async function playToTheEnd(game) {
  while (!/win|draw/.test(await game.status.textContent())) {
    await game.play(runCliRows(["move", "--opponent", "hard"], [await game.moves()])[0][1]);
  }
}

test("Perfect warns that it wins when it moves first, and does so with the server stopped", async ({ game, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await game.waitForOfflineReady();
  await server.stop();
  await game.opponent.selectOption("perfect");
  await expect(page.getByText("wins if it goes first")).toBeVisible();
  await page.getByLabel("You play").selectOption("second");
  await game.expectMoves("4");
  await playToTheEnd(game);
  await expect(game.status).toContainText("Perfect wins!");

  const moves = await game.moves();
  const turns = [...moves].map((_, count) => moves.slice(0, count)).filter(({ length }) => length % 2 === 0);
  for (const [before, ...scores] of runCliRows(["analyze"], turns)) {
    expect(Number(scores[moves[before.length] - 1])).toBe(Math.max(...scores.filter((score) => score !== "-")));
  }
});

test("Expert plays the same moves as `fourfall move`, and the game is recorded", async ({ game, page }) => {
  await game.opponent.selectOption("expert");
  await playToTheEnd(game);
  const moves = await game.moves();
  const seed = await page.evaluate(() => localStorage.getItem("fourfall.game").match(/"seed":(\d+)/)[1]);
  const turns = [...moves].map((_, count) => moves.slice(0, count)).filter(({ length }) => length % 2 === 1);
  for (const [before, column] of runCliRows(["move", "--opponent", "expert", "--seed", seed], turns)) expect(moves[before.length]).toBe(column);
  await game.link("History").click();
  await expect(game.historyEntries).toHaveText([/Expert/]);
  await game.waitForSync();
});

test("the worker reports a score for each column, and the scores match `fourfall analyze`", async ({ game: { page } }) => {
  await startSolver(page);
  const { scores, order } = await analyze(page, "");
  expect([scores, order.toSorted()]).toEqual(["-2 -1 0 1 0 -1 -2", [1, 2, 3, 4, 5, 6, 7]]);
  for (const [moves, ...scores] of runCliRows(["analyze"], ["4444443322", "44444533535", "4455"])) {
    expect((await analyze(page, moves)).scores).toBe(scores.join(" "));
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("the solver and its book are fetched only when an opponent needs them", async ({ app, server }) => {
    const fetched = [];
    const proxy = await startProxy(server.url, (request, forward) => (fetched.push(request.path), forward(request)));
    app.url = proxy.url;
    await app.open();
    await app.play("4");
    expect(fetched.join()).not.toMatch(/solver|book/);
    await app.opponent.selectOption("perfect");
    await app.play("4");
    expect(fetched.join()).toMatch(/solver_bg.*book/);
    proxy.stop();
  });

  for (const state of ["works", "cannot be loaded"]) {
    test(`a slow analysis scores each column once when the helper worker ${state}`, async ({ app, page, server, expectedErrors }) => {
      expectedErrors.push(NETWORK_FAILURE);
      let workerLoads = 0;
      const proxy = await startProxy(server.url, async (request, forward) => {
        if (!request.path.endsWith("solver-worker.js")) return forward(request);
        const response = await forward({ ...request, headers: {} });
        const status = ++workerLoads > 1 && state !== "works" ? 404 : 200;
        return { ...response, status, headers: { ...response.headers, "cache-control": "no-store" } };
      });
      app.url = proxy.url;
      await app.open();
      test.skip((await page.evaluate(() => navigator.hardwareConcurrency)) < 2, "one core has no helper");
      await startSolver(page);
      await analyze(page, "");
      const [[moves, ...scores]] = runCliRows(["analyze"], [SLOW_POSITION]);
      const isInCentreOrder = async () => {
        const found = await analyze(page, moves);
        expect([found.scores, found.order.length]).toEqual([scores.join(" "), 7]);
        return found.order.join("") === "4352617";
      };
      await expect.poll(async () => [await isInCentreOrder(), workerLoads], { timeout: 30_000 }).toEqual([state !== "works", 2]);
      proxy.stop();
    });
  }

  test("the worker stops a cancelled search, and handles the next request", async ({ app, page, server, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    const proxy = await startProxy(server.url, (request, forward) => (request.path.includes("book") ? Promise.reject() : forward(request)));
    app.url = proxy.url;
    await app.open();
    await startSolver(page);
    // Without the opening book, this search would take minutes unless it is cancelled.
    await page.evaluate(() => window.solver.cancelAfter("", 200));
    await app.play("1");
    expect((await analyze(page, "44444533535")).order).toHaveLength(7);
    proxy.stop();
  });

  for (const [state, corrupt] of [
    ["missing", (response) => ({ ...response, status: 404, body: Buffer.alloc(response.body.length) })],
    ["damaged", (response) => ({ ...response, body: response.body.fill(40, 100) })],
  ]) {
    test(`with the book ${state}, Perfect still plays the best move, and its slow search doesn't block Classic`, async ({ app, server, expectedErrors }) => {
      expectedErrors.push(NETWORK_FAILURE);
      const proxy = await startProxy(server.url, async (request, forward) =>
        request.path.includes("book") ? corrupt(await forward({ ...request, headers: {} })) : forward(request),
      );
      app.url = proxy.url;
      await app.open();
      await app.opponent.selectOption("perfect");
      await app.column(1).click();
      await expect(app.status).toContainText("Perfect is thinking");
      await app.opponent.selectOption("classic");
      await app.expectMoves("14");

      const [[moves, ...scores]] = runCliRows(["analyze"], ["445366251"]);
      await app.startTwoPlayerGame(moves);
      await app.opponent.selectOption("perfect");
      await app.expectMoves(new RegExp(`^${moves}.$`));
      expect(Number(scores[(await app.moves()).at(-1) - 1])).toBe(Math.max(...scores));
      proxy.stop();
    });
  }
});
