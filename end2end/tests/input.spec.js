// Mouse and keyboard input on the play page, sound, and dialogs.
import { expect, test } from "../support/fixtures.js";

test("a double click drops one disc, and so does a held key", async ({ game, page }) => {
  await game.startTwoPlayerGame("");
  await game.column(1).dblclick();
  await game.expectMoves("1");
  for (const [key, moves] of [["2", "12"], ["Enter", "122"]]) {
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await game.expectMoves(moves);
  }
});

test("keys typed faster than the discs fall are all played, and each disc lands in its own cell", async ({ game, page }) => {
  await game.startTwoPlayerGame("12345671111");
  await expect(game.discs).toHaveCount(11);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const boxes = await game.discs.evaluateAll((discs) => discs.map((disc) => JSON.stringify(disc.getBoundingClientRect())));
  expect(new Set(boxes).size).toBe(11);
});

test("arrows choose a column and Enter drops the disc there", async ({ game, page }) => {
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(game.column(2)).toBeFocused();
  await expect(page.locator(".hovering.disc.red.c2")).toBeVisible();
  await page.keyboard.press("Enter");
  await game.expectMoves("24");
});

test("after a digit key, arrows and Enter control the board even if another control had the focus", async ({ game, page }) => {
  await game.startTwoPlayerGame("");
  await game.opponent.focus();
  for (const key of ["4", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await game.column(6).hover();
  await page.keyboard.press("Enter");
  await game.expectMoves("436");
  await expect(game.opponent).toHaveValue("human");
});

test("U, R and N undo, redo and start a new game, and ? lists the shortcuts", async ({ game, page }) => {
  await game.play("1");
  for (const [key, moves] of [["u", ""], ["r", "14"], ["n", ""]]) {
    await page.keyboard.press(key);
    await game.expectMoves(moves);
  }
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Drop a disc in that column");
  await page.keyboard.press("3");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("5");
  await game.expectMoves("54");
});

test("digits typed in a text box or with a modifier drop no disc", async ({ game, page }) => {
  await page.evaluate(() => document.body.append(document.createElement("input")));
  await page.keyboard.press("Alt+1");
  await page.getByRole("textbox").pressSequentially("44");
  await expect(page.getByRole("textbox")).toHaveValue("44");
  await game.expectMoves("");
});

test("a disc makes a sound until muted, and the mute is remembered", async ({ app, page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await app.open();
  await app.play("1");
  expect(await page.evaluate(() => window.notes)).toBe(2);
  await app.button("Mute").click();
  await app.reload();
  await expect(app.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await app.play("1");
  expect(await page.evaluate(() => window.notes)).toBe(0);
});

test("a shortcut key pressed on the Opponent list doesn't change the opponent", async ({ game, page }) => {
  await game.play("4");
  await game.opponent.focus();
  await page.keyboard.press("m");
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(game.opponent).toHaveValue("classic");
});

test("dragging a selection out of a dialog leaves it open, and a click outside closes it", async ({ game, page }) => {
  await game.button("Settings").click();
  await page.getByText("The server keeps a copy of your games").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("on a small phone, a confirmation opens inside the viewport", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await game.button("Settings").click();
  await game.button("Delete my data from the server").click();
  await expect(game.button("Yes, delete it")).toBeInViewport({ ratio: 0.9 });
});
