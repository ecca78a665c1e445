// Undo, redo, interrupting the computer, and bringing back an abandoned game.
import { expect, test } from "../support/fixtures.js";

test("Undo takes back the player's move and the reply, even after a win, and Redo replays them", async ({ game }) => {
  await game.play("4536");
  for (const moves of ["445432", "4454", "44", ""]) {
    await game.button("Undo").click();
    await game.expectMoves(moves);
    await expect(game.status).toContainText("Your turn");
  }
  await expect(game.button("Undo")).toBeDisabled();
  await game.button("Redo").click();
  await game.expectMoves("44");
  await game.play("1");
  await expect(game.button("Redo")).toBeDisabled();
});

test("Undo keeps the computer's opening move when the computer moved first", async ({ game, page }) => {
  await page.getByLabel("You play").selectOption("second");
  await game.expectMoves("4");
  await game.play("1");
  await game.button("Undo").click();
  await game.expectMoves("4");
  await expect(game.button("Undo")).toBeDisabled();
  await game.play("2");
  await game.expectMoves("424");
});

for (const [name, interrupt, moves] of [
  ["a new game", (game) => game.button("New game").click(), ""],
  ["undo", (game) => game.button("Undo").click(), ""],
  ["a change of opponent", (game) => game.opponent.selectOption("human"), "1"],
]) {
  test(`${name} takes effect at once while the computer is thinking, and its reply is discarded`, async ({ app, page }) => {
    await page.clock.install();
    await app.open();
    await app.pauseClock();
    await app.column(1).click();
    await expect(app.status).toContainText("Classic is thinking");
    await page.keyboard.press("2");
    await app.expectMoves("1");
    await interrupt(app);
    await app.expectMoves(moves);
    await page.clock.runFor(5000);
    await page.waitForTimeout(300);
    await app.expectMoves(moves);
  });
}

test("after a reload while the computer is thinking, it makes exactly one move", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await app.pauseClock();
  await app.column(1).click();
  await app.expectMoves("1");
  await page.reload();
  await page.clock.resume();
  await app.expectMoves("14");
  await page.clock.runFor(5000);
  await app.expectMoves("14");
});

test("Bring it back restores a game that was abandoned, and can swap back again", async ({ game }) => {
  await game.play("12");
  await game.button("New game").click();
  const secondTab = await game.secondTab();
  await secondTab.play("7");
  for (const moves of ["1424", "74"]) {
    await game.button("Bring it back").click();
    await game.expectMoves(moves);
  }
});

test("a game that was undone to its start can be brought back after choosing to move second", async ({ game, page }) => {
  await game.play("1");
  await game.button("Undo").click();
  await page.getByLabel("You play").selectOption("second");
  await game.expectMoves("4");
  await game.button("Bring it back").click();
  await game.button("Redo").click();
  await game.expectMoves("14");
});

test("a finished game keeps its result when the opponent is changed", async ({ game }) => {
  await game.startTwoPlayerGame("1212121");
  await game.opponent.selectOption("perfect");
  await expect(game.status).toContainText("Red wins!");
  await expect((await game.reload()).status).toContainText("Red wins!");
});

test("changing opponent mid-game marks the game as assisted, and offers a fresh unassisted game", async ({ game, page }) => {
  await game.play("4");
  await game.opponent.selectOption("level-1");
  await expect(game.notices).toContainText("isn’t rated");
  await expect(page.getByText("This game isn’t rated")).toHaveCount(1);
  await game.button("Start over").click();
  await game.expectMoves("");
  await expect(game.opponent).toHaveValue("level-1");
  await expect(page.getByText("This game isn’t rated")).toBeHidden();
});

test("Undo keeps the focus when there is nothing left to undo", async ({ game }) => {
  await game.play("4");
  await game.button("Undo").press("Enter");
  await expect(game.button("Undo")).toBeDisabled();
  await expect(game.button("Undo")).toBeFocused();
});
