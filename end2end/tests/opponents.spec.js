// The Classic and minimax opponents, and the choice of opponent and who moves first.
import { expect, test } from "../support/fixtures.js";

/** Sets up `moves`, lets `seat` play the next move, and returns its column. */
async function opponentMove(game, seat, moves) {
  await game.opponent.selectOption("classic");
  await game.page.getByLabel("You play").selectOption(moves.length % 2 ? "first" : "second");
  await game.startTwoPlayerGame(moves);
  await game.opponent.selectOption(seat);
  await game.expectMoves(new RegExp(`^${moves}.$`));
  return (await game.moves()).at(-1);
}

test("a new player is red, moves first, and can beat Classic", async ({ game, page }) => {
  await expect(game.opponent).toHaveValue("classic");
  await expect(game.status).toHaveText("You’re red. Your turn.");
  await expect(page.getByText("Four in a row wins: across, up or diagonally")).toBeVisible();
  await expect(page.getByText("Your game is saved after every move.")).toBeVisible();
  await game.play("453");
  await expect(game.status).toHaveText("Classic played column 2. Your turn.");
  await game.play("6");
  await game.expectMoves("4454326");
  await expect(game.status).toContainText("You win!");
});

test("Classic wins if it can, otherwise blocks, otherwise plays nearest the centre", async ({ game }) => {
  for (const [moves, column] of [["", "4"], ["414141", "4"], ["445561", "3"], ["41414", "4"], ["27374", "5"], ["444444", "3"], ["1", "4"]]) {
    expect(await opponentMove(game, "classic", moves), moves).toBe(column);
  }
});

for (const [seat, name] of [["easy", "Minimax Easy"], ["hard", "Minimax Hard"]]) {
  test(`${name} takes an immediate win, and delays a forced loss`, async ({ game }) => {
    expect(await opponentMove(game, seat, "445566")).toMatch(/[37]/);
    await expect(game.status).toContainText(`${name} wins!`);
    expect(await opponentMove(game, seat, "445514151")).toBe("1");
  });
}

test("Minimax Easy varies its moves between games, but repeats them after an undo", async ({ game }) => {
  const columns = new Set();
  for (let tries = 0; columns.size < 2 && tries < 24; tries++) columns.add(await opponentMove(game, "easy", "445566"));
  expect(columns.size).toBe(2);

  await game.page.getByLabel("You play").selectOption("first");
  await game.button("New game").click();
  await game.play("17");
  const first = await game.moves();
  await game.button("Undo").click();
  await game.button("Undo").click();
  await game.play("17");
  await game.expectMoves(first);
});

test("Minimax Hard beats a player who always picks the leftmost open column", async ({ game }) => {
  await game.opponent.selectOption("hard");
  while (!/win|draw/.test(await game.status.textContent())) {
    const moves = await game.moves();
    await game.play([..."1234567"].find((column) => moves.split(column).length <= 6));
  }
  await expect(game.status).toContainText("Minimax Hard wins!");
});

test("the opponent and the turn order are remembered, and the alternating order swaps who moves first", async ({ game, page }) => {
  await game.opponent.selectOption("easy");
  await expect(page.getByText("Looks three discs ahead")).toBeVisible();
  await page.getByLabel("You play").selectOption("by_turns");
  await game.play("4");
  await game.reload();
  await expect(game.opponent).toHaveValue("easy");
  await game.button("New game").click();
  await game.expectMoves(/^.$/);
  await game.play("1");
  await game.button("New game").click();
  await expect(game.status).toHaveText("You’re red. Your turn.");
});
