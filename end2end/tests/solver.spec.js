import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { ask } from "../support/positions.js";
import { startProxy } from "../support/proxy.js";
import { analyze, startSolver } from "../support/solver-worker.js";

/** Over a million nodes. */
const SLOW = "6675326566";

async function playToTheEnd(game) {
  while (!/win|draw/.test(await game.status.textContent())) {
    await game.play(ask(["move", "--opponent", "hard"], [await game.moves()])[0][1]);
  }
}

test("Perfect warns the player, and moving first wins with the server stopped", async ({ game, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await game.offlineReady();
  await server.stop();
  await game.opponent.selectOption("perfect");
  await expect(page.getByText("wins if it goes first")).toBeVisible();
  await page.getByLabel("You play").selectOption("second");
  await game.shows("4");
  await playToTheEnd(game);
  await expect(game.status).toContainText("Perfect wins!");

  const moves = await game.moves();
  const turns = [...moves].map((_, count) => moves.slice(0, count)).filter(({ length }) => length % 2 === 0);
  for (const [before, ...scores] of ask(["analyze"], turns)) {
    expect(Number(scores[moves[before.length] - 1])).toBe(Math.max(...scores.filter((score) => score !== "-")));
  }
});

test("Expert plays a whole game as the command does, and it is recorded", async ({ game, page }) => {
  await game.opponent.selectOption("expert");
  await playToTheEnd(game);
  const moves = await game.moves();
  const seed = await page.evaluate(() => localStorage.getItem("fourfall.game").match(/"seed":(\d+)/)[1]);
  const turns = [...moves].map((_, count) => moves.slice(0, count)).filter(({ length }) => length % 2 === 1);
  for (const [before, column] of ask(["move", "--opponent", "expert", "--seed", seed], turns)) expect(moves[before.length]).toBe(column);
  await game.link("History").click();
  await expect(game.entries).toHaveText([/Expert/]);
  await game.synced();
});

test("the worker reports each column as it finishes, with the command's scores", async ({ game: { page } }) => {
  await startSolver(page);
  const { scores, order } = await analyze(page, "");
  expect([scores, order.toSorted()]).toEqual(["-2 -1 0 1 0 -1 -2", [1, 2, 3, 4, 5, 6, 7]]);
  for (const [moves, ...scores] of ask(["analyze"], ["4444443322", "44444533535", "4455"])) {
    expect((await analyze(page, moves)).scores).toBe(scores.join(" "));
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("the solver and its book are fetched only when an opponent needs them", async ({ app, server }) => {
    const fetched = [];
    const host = await startProxy(server.url, (asked, forward) => (fetched.push(asked.path), forward(asked)));
    app.url = host.url;
    await app.open();
    await app.play("4");
    expect(fetched.join()).not.toMatch(/solver|book/);
    await app.opponent.selectOption("perfect");
    await app.play("4");
    expect(fetched.join()).toMatch(/solver_bg.*book/);
    host.stop();
  });

  for (const state of ["works", "cannot be loaded"]) {
    test(`a slow analysis scores each column once when the helper ${state}`, async ({ app, page, server, expectedErrors }) => {
      expectedErrors.push(NETWORK_FAILURE);
      let starts = 0;
      const host = await startProxy(server.url, async (asked, forward) => {
        if (!asked.path.endsWith("solver-worker.js")) return forward(asked);
        const answer = await forward({ ...asked, headers: {} });
        const status = ++starts > 1 && state !== "works" ? 404 : 200;
        return { ...answer, status, headers: { ...answer.headers, "cache-control": "no-store" } };
      });
      app.url = host.url;
      await app.open();
      test.skip((await page.evaluate(() => navigator.hardwareConcurrency)) < 2, "one core has no helper");
      await startSolver(page);
      await analyze(page, "");
      const [[moves, ...scores]] = ask(["analyze"], [SLOW]);
      const isInCentreOrder = async () => {
        const found = await analyze(page, moves);
        expect([found.scores, found.order.length]).toEqual([scores.join(" "), 7]);
        return found.order.join("") === "4352617";
      };
      await expect.poll(async () => [await isInCentreOrder(), starts], { timeout: 30_000 }).toEqual([state !== "works", 2]);
      host.stop();
    });
  }

  test("the worker drops an abandoned search", async ({ app, page, server, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    const host = await startProxy(server.url, (asked, forward) => (asked.path.includes("book") ? Promise.reject() : forward(asked)));
    app.url = host.url;
    await app.open();
    await startSolver(page);
    // With no book this search would take minutes, and end with all seven columns.
    await page.evaluate(() => window.solver.abandon("", 200));
    await app.play("1");
    expect((await analyze(page, "44444533535")).order).toHaveLength(7);
    host.stop();
  });

  for (const [state, spoil] of [
    ["missing", (answer) => ({ ...answer, status: 404, body: Buffer.alloc(answer.body.length) })],
    ["damaged", (answer) => ({ ...answer, body: answer.body.fill(40, 100) })],
  ]) {
    test(`with the book ${state} Perfect is still right, and Classic does not wait behind it`, async ({ app, server, expectedErrors }) => {
      expectedErrors.push(NETWORK_FAILURE);
      const host = await startProxy(server.url, async (asked, forward) =>
        asked.path.includes("book") ? spoil(await forward({ ...asked, headers: {} })) : forward(asked),
      );
      app.url = host.url;
      await app.open();
      await app.opponent.selectOption("perfect");
      await app.column(1).click();
      await expect(app.status).toContainText("Perfect is thinking");
      await app.opponent.selectOption("classic");
      await app.shows("14");

      const [[moves, ...scores]] = ask(["analyze"], ["445366251"]);
      await app.setUp(moves);
      await app.opponent.selectOption("perfect");
      await app.shows(new RegExp(`^${moves}.$`));
      expect(Number(scores[(await app.moves()).at(-1) - 1])).toBe(Math.max(...scores));
      host.stop();
    });
  }
});
