// The board editor on the analysis page.
import { expect, test } from "../support/fixtures.js";

const cellButton = (page, cell) => page.locator(`#spot-${cell}`);
const validationMessage = (page) => page.locator(".editor-validation");
const invalidCells = (page) => page.locator(".invalid").evaluateAll((marks) => marks.map((mark) => mark.className.match(/c\d r\d/)[0]));

async function centre(page, cell) {
  const { x, y, width, height } = await cellButton(page, cell).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function place(app, brush, cells) {
  await app.button(brush).click();
  for (const cell of cells.split(" ")) await cellButton(app.page, cell).click();
}

test("the editor explains why a board is impossible, and marks the discs responsible", async ({ app, page }) => {
  await app.open("/analysis");
  await app.button("Set up a position").click();
  await place(app, "Red", "d2");
  await expect(validationMessage(page)).toHaveText("The marked disc has nothing under it: column 4 row 2.");
  expect(await invalidCells(page)).toEqual(["c4 r2"]);
  await expect(app.button("Analyse this position")).toBeDisabled();
  await place(app, "Red", "d1");
  await expect(validationMessage(page)).toContainText("Red has 2 more discs than Yellow.");
  await place(app, "Yellow", "a1");
  await page.getByLabel("Whose turn").selectOption("red");
  await expect(validationMessage(page)).toContainText("Red started and Yellow is next");
  await page.getByLabel("Who started").selectOption("red");
  await expect(validationMessage(page)).toHaveText("This could happen in a real game. It’s Yellow’s turn.");

  await place(app, "Red", "d3 d4");
  await place(app, "Yellow", "a2 a3 a4");
  await expect(validationMessage(page)).toContainText("Both sides have four in a row");
  expect(await invalidCells(page)).toHaveLength(8);
  await place(app, "Erase", "a4");
  await expect(validationMessage(page)).toHaveText("This game is over: Red has four in a row.");
  await place(app, "Yellow", "d5");
  await expect(validationMessage(page)).toContainText("some discs must have been played after that");
  await app.button("Clear").click();
  await place(app, "Yellow", "d1");
  await place(app, "Red", "d2");
  await page.getByLabel("Who started").selectOption("red");
  await expect(validationMessage(page)).toContainText("No order of moves can place the marked discs");
});

test("dragging by mouse or finger places discs as one undo step, and a reload keeps the board", async ({ app, page, context }) => {
  await app.open("/analysis?pos=&edit=");
  const [from, to] = [await centre(page, "a1"), await centre(page, "c1")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
  await cellButton(page, "g1").hover();
  await expect(app.status).toContainText("Red 3 · Yellow 0");

  await app.button("Yellow").click();
  const touch = await context.newCDPSession(page);
  for (const [type, cell] of [["touchStart", "a2"], ["touchMove", "b2"], ["touchMove", "c2"], ["touchEnd"]]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: cell ? [await centre(page, cell)] : [] });
  }
  await expect(app.status).toContainText("Red 3 · Yellow 3");
  await app.button("Undo").click();
  await expect(app.status).toContainText("Red 3 · Yellow 0");
  await app.button("Mirror").click();
  await app.button("Swap colours").click();
  await app.reload();
  await expect(page.getByRole("button", { name: /: (red|yellow)$/ })).toHaveCount(3);
  await expect(app.button("Row 1, column 7: yellow")).toBeVisible();
});

test("a board can be set up by keyboard alone, and its best move is shown with a reason", async ({ app, page }) => {
  await app.open("/analysis?pos=&edit=");
  await app.button("Leave the editor").focus();
  for (const key of ["Tab", "Enter", "ArrowRight", "r", "ArrowUp", "y", "ArrowLeft", "y", "ArrowUp", "Space", "Delete"]) await page.keyboard.press(key);
  await expect(app.button("Row 3, column 4: empty")).toBeFocused();
  for (const key of [...Array(6).fill("Tab"), "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".note")).toContainText("Best for Red is column 3: it threatens both marked cells.");
  await expect(app.marks).toHaveText(["✓", "", ""]);
  await app.button("Show me").click();
  await expect(app.coach).toContainText("Red plays column 3");
});

test("leaving the editor keeps the game, and discarded edits can be brought back", async ({ app, page }) => {
  await app.open("/analysis?pos=445&lines=41");
  await app.button("Edit board").click();
  await app.button("Swap colours").click();
  await app.button("Analyse this position").click();
  await expect(page).toHaveURL(/pos=445&first=yellow&lines=41$/);
  await app.link("Learn").click();
  await app.link("Analysis").click();
  await expect(page).toHaveURL(/pos=445&first=yellow&lines=41$/);
  await app.button("Edit board").click();
  await place(app, "Yellow", "a1");
  await page.keyboard.press("Escape");
  await app.expectMoves("445");
  await app.button("Bring it back").click();
  await expect(app.button("Row 1, column 1: yellow")).toBeVisible();
});

test("a position where Yellow moved first keeps its colours in analysis, play, the lab and a linked device's history", async ({ app, page, newDevice }) => {
  const expectYellowOnBottomRow = (app) => expect(app.board.locator(".disc.yellow.r1:is(.c4, .c5)")).toHaveCount(2);
  await app.open("/analysis?pos=&edit=");
  await place(app, "Yellow", "d1 e1");
  await place(app, "Red", "d2 e2");
  await expect(page.getByLabel("Who started")).toHaveValue("yellow");
  await app.button("Analyse this position").click();
  await expect(app.status).toContainText("Yellow wins in 2 moves");
  await expect(app.columnLabels.nth(2)).toHaveText("Column 3: Yellow wins in 2 moves, best");
  await app.reload();
  await expectYellowOnBottomRow(app);

  await app.button("Play from here").click();
  await expect(page.getByRole("dialog").getByLabel("You play")).toHaveValue("yellow");
  await page.getByRole("dialog").getByLabel("Opponent").selectOption("hard");
  await app.button("Start the game").click();
  await expect(app.status).toContainText("You’re yellow");
  await app.play("3");
  await app.reload();
  await expectYellowOnBottomRow(app);
  await app.button("Why that move?").click();
  await app.link("See it in the lab").click();
  await expect(app.status).toContainText("Red to move");
  await expectYellowOnBottomRow(app);
  await app.link("Play").click();
  await app.play((await app.moves()).endsWith("2") ? "6" : "2");
  await app.link("History").click();
  await app.waitForSync();

  const linkedDevice = await newDevice(`/history#link=${await app.playerKey()}`);
  await linkedDevice.page.getByRole("dialog").getByRole("button", { name: /^Link/ }).click();
  await expect(linkedDevice.historyEntries).toHaveText([/You beat Minimax Hard.*As yellow/]);
  await linkedDevice.link("Review").click();
  await linkedDevice.waitForReview();
  await expect(linkedDevice.status).toContainText("You’ve won.");
  await expectYellowOnBottomRow(linkedDevice);
});

test("the editor takes the keyboard focus when it opens, and gives it back when it closes", async ({ app, page }) => {
  await app.open("/analysis?pos=44");
  await app.button("Edit board").press("Enter");
  await expect(app.button("Row 1, column 4: red")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("r");
  await expect(app.button("Row 1, column 3: red")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.button("Edit board")).toBeFocused();
  await app.button("Bring it back").press("Enter");
  await expect(app.button("Row 1, column 4: red")).toBeFocused();
});
