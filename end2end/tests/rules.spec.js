// The rules as the play page shows them: wins, draws and full columns.
import { expect, test } from "../support/fixtures.js";

const winningCells = (game) =>
  game.board.locator(".winning").evaluateAll((discs) =>
    discs.map(({ className }) => className.replace(/.* c(\d) r(\d).*/, (_, column, row) => "abcdefg"[column - 1] + row)).sort().join(" "),
  );

test("wins and draws are announced with exactly the winning discs highlighted, and near misses are not", async ({ game }) => {
  for (const [moves, result, cells] of [
    ["1212121", "Red wins", "a1 a2 a3 a4"],
    ["1122334", "Red wins", "a1 b1 c1 d1"],
    ["112244553", "Red wins", "a1 b1 c1 d1 e1"],
    ["1574644265554", "Red wins", "d4 e3 f2 g1"],
    ["7172737", "Red wins", "g1 g2 g3 g4"],
    ["5465523554744653", "Yellow wins", "b1 c2 d2 d3 e2 e4 f2"],
    ["211131416572345677654327654322345677654321", "Yellow wins", "a3 a4 a5 a6"],
    ["651571711647275143456752146343223234367265", "a draw", ""],
    ["5162721", null, ""],
    ["211121171", null, ""],
    ["1224444555755", null, ""],
  ]) {
    await game.startTwoPlayerGame(moves);
    if (result) await expect(game.status).toContainText(result);
    else await expect(game.status).not.toContainText(/win|draw/i);
    expect(await winningCells(game), moves).toBe(cells);
  }
});

test("after a win, no move is accepted, no disc hovers and nothing covers the board", async ({ game, page }) => {
  await game.startTwoPlayerGame("11224455");
  await game.column(3).hover();
  await expect(page.locator(".hovering.disc")).toBeVisible();
  await game.play("3");
  await expect(page.locator(".hovering.disc")).toHaveCount(0);
  await page.keyboard.press("7");
  await game.column(7).click({ force: true });
  await game.expectMoves("112244553");
  await expect(page.locator("dialog[open], .notice")).toHaveCount(0);

  await game.button("New game").click();
  await game.play("4");
  await expect(game.discs).toHaveCount(1);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("a full column rejects mouse, touch and keyboard moves, and the player keeps the turn", async ({ game, page }) => {
    await game.startTwoPlayerGame("444444");
    await expect(game.column(4)).toHaveAccessibleName("Column 4, full");
    for (const choose of [() => game.column(4).click(), () => game.column(4).tap(), () => page.keyboard.press("4")]) {
      await choose();
      await expect(game.notices).toHaveText(/Column 4 is full/);
      await game.expectMoves("444444");
      await expect(game.status).toContainText("Red’s turn");
      await game.button("Dismiss").click();
    }
    await game.column(1).tap();
    await game.expectMoves("4444441");
  });
});
