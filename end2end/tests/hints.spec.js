// Hints, their explanations, and the setting that shows each column's outcome.
import { expect, test } from "../support/fixtures.js";

const hint = (game) => game.page.locator(".hint");

test("the first hint is a nudge, the second shows the best column and why, and the game is marked as assisted", async ({ game, page }) => {
  await game.startTwoPlayerGame("12121");
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem("fourfall.game")).assisted)).toBe(false);
  await game.button("Hint").click();
  await expect(hint(game)).toContainText("Red has a threat.");
  await expect(game.marks).toHaveCount(0);
  await page.keyboard.press("h");
  await expect(hint(game)).toContainText("Column 1 stops Red from making four.");
  await expect(game.marks).toHaveClass([/ghost yellow placed c1 r4/]);
  await expect(game.status).not.toContainText(/win|draw/);

  await page.keyboard.type("21");
  await expect(hint(game)).toBeEmpty();
  await expect(game.button("Hint")).toHaveCount(0);
  await game.link("History").click();
  await expect(game.historyEntries).toHaveText([/with help/]);
});

test("a hint followed at once by an undo and a move isn't shown for the new position", async ({ game, page }) => {
  await game.startTwoPlayerGame("4455");
  await page.keyboard.type("hhu3");
  await game.expectMoves("4453");
  await expect(hint(game)).toBeEmpty();
  await page.keyboard.type("u5hh");
  await expect(hint(game)).toHaveText("Column 3 threatens both marked cells. You can win in 2 moves.");
});

test("Why? on the second hint explains the move in a dialog, and leaves the game unchanged", async ({ game, page }) => {
  await game.startTwoPlayerGame("4363756333");
  await game.button("Hint").click();
  await expect(game.button("Why?")).toBeHidden();
  await game.button("Hint").click();
  await game.button("Why?").click();
  const whyDialog = page.getByRole("dialog", { name: "Why?" });
  await expect(whyDialog).toContainText(/Column 5 keeps the win\..*Red only needs the marked cell\./);
  await expect(whyDialog.locator(".mark:not(.row-number)")).toHaveClass([/outline/, /needed/]);
  await game.button("Show the proof").click();
  await expect(whyDialog.locator(".star")).toBeVisible();
  await game.button("Watch it").click();
  await game.button("Last step").click();
  await expect(whyDialog).toContainText("Red makes four");
  await game.button("Close").click();
  await game.expectMoves("4363756333");
});

test("the outcomes setting labels every column on the player's turn, even against Perfect", async ({ game, page }) => {
  await game.opponent.selectOption("perfect");
  await game.button("Settings").click();
  await page.getByLabel("Show each column’s outcome").check();
  await game.button("Close").click();
  await expect(game.columnLabels).toHaveText([/Yellow wins in 20/, /Yellow wins in 21/, /a draw/, /Red wins in 21 moves, best/, /a draw/, /Yellow/, /Yellow/]);
  await game.play("4");
  await expect(game.columnLabels.filter({ hasText: "best" }).first()).toContainText("Red wins in 20 moves");
  await expect(page.getByText("This game isn’t rated")).toBeVisible();
});

test("a hint on the empty board does not make the next game assisted", async ({ game, page }) => {
  await game.button("Hint").click();
  await game.button("New game").click();
  await game.play("4536");
  await game.link("History").click();
  await game.expectGameCount(1);
  await expect(page.locator(".game-list")).not.toContainText(/with help/i);
});
