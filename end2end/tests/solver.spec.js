import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { ask } from "../support/positions.js";
import { startProxy } from "../support/proxy.js";
import { analyze, startSolver } from "../support/solver-worker.js";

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
  expect(await analyze(page, "")).toMatchObject({ scores: "-2 -1 0 1 0 -1 -2", order: [4, 3, 5, 2, 6, 1, 7] });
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
