// The minimax lab: its search, tree, step-through and computer matches.
import { readFileSync } from "node:fs";

import { expect, test } from "../support/fixtures.js";
import { runCliRows } from "../support/positions.js";

const choice = (app) => app.page.locator("[data-choice]");
const treeLevel = (app, index) => app.page.locator(".tree-level").nth(index);

test("the lab chooses the same column as the minimax opponents, for any seed, pruning and move order", async ({ app }) => {
  for (const [seat, depth, seed, extraQuery] of [["easy", 3, 0, ""], ["hard", 5, 0, "&ordering=off"], ["easy", 3, 7, "&pruning=off"], ["hard", 5, 9, ""]]) {
    for (const [moves, column] of runCliRows(["move", "--opponent", seat, "--seed", String(seed)], ["4", "445566", "445514151"])) {
      await app.open(`/minimax?pos=${moves}&depth=${depth}${seed ? `&seed=${seed}` : ""}${extraQuery}`);
      await expect(choice(app)).toHaveAttribute("data-choice", column);
    }
  }
});

for (const [seat, explanation] of [
  ["classic", "^Classic plays column #, using its third rule"],
  ["hard", "^At depth 5, minimax picks column #"],
  ["expert", "^Expert asks the solver.* it picked column #"],
  ["perfect", "^Perfect just follows the solver. Column # wins in"],
]) {
  test(`the lab explains the move that ${seat} played, using that opponent's method`, async ({ game, page }) => {
    await game.opponent.selectOption(seat);
    await game.play("11");
    const moves = await game.moves();
    await game.button("Why that move?").click();
    await game.link("See it in the lab").click();
    await expect(choice(game)).toHaveAttribute("data-choice", moves[3]);
    await game.expectMoves(moves.slice(0, 3));
    const expectExplanation = async () => {
      await expect(page.locator(".decision .note")).toHaveText(new RegExp(explanation.replace("#", moves[3])));
      await expect(page.locator(".column-label.best")).toContainText(`Column ${moves[3]}`);
      await expect(treeLevel(game, 0).locator(".expected")).toContainText(`★ Plays ${moves[3]}`);
    };
    await expectExplanation();
    await page.getByLabel("Alpha-beta pruning").uncheck();
    await expect(page).toHaveURL(new RegExp(`pruning=off.*opponent=${seat}`));
    await expectExplanation();
  });
}

test("the lab marks Classic's move even when minimax prefers another, and names the rule that chose it", async ({ app, page }) => {
  for (const [moves, column, rule] of [["1", 4, "third"], ["14141", 1, "second"], ["1414247", 4, "first"]]) {
    await app.open(`/minimax?pos=${moves}&depth=3&opponent=classic&seed=5`);
    await expect(page.locator(".decision .note")).toContainText(`Classic plays column ${column}, using its ${rule} rule`);
    await expect(page.locator(".column-label.best")).toContainText(`Column ${column}`);
  }
  await app.open("/minimax?pos=445&depth=5&opponent=classic");
  await expect(page.locator(".decision .note")).toContainText(/Classic plays column 4.*It would pick column [^4]\./);
  await expect(page.locator(".column-label.best")).toContainText("Column 4");
  await expect(treeLevel(app, 0).locator(".expected")).toContainText("★ Plays 4");
});

test("the lab opens on a position with forced results, and the empty board survives a reload", async ({ app, page }) => {
  await app.open("/minimax");
  await expect(app.columnLabels.filter({ hasText: "scores Win 3" })).toHaveCount(2);
  await app.button("Empty board").click();
  await (await app.reload()).expectMoves("");
  await app.link("Read how it works").click();
  await expect(page.getByRole("heading", { name: "How a game AI thinks" })).toBeInViewport();
});

test("the guide's links open the evaluation and the pruning that it describes", async ({ app, page }) => {
  await app.open("/guide");
  await app.link("See how it scores column 4").click();
  await expect(page.getByText(/The score is \d+ − \d+/)).toBeInViewport();
  await app.expectMoves("33447575");
  await page.goBack();
  await app.link("In this search").click();
  await expect(page.getByText("so the other columns are pruned")).toBeInViewport();
  await expect(treeLevel(app, 2).locator(".pruned")).toHaveCount(6);
});

test("the tree expands to a leaf's evaluation, and marks pruned columns and scores that are only bounds", async ({ app, page }) => {
  await app.open("/minimax?pos=4453&depth=3");
  await expect(app.columnLabels.first()).toHaveText(/minimax scores .*; the solver says/);
  for (const index of [0, 1, 2]) await treeLevel(app, index).locator(".expected").click();
  await expect(treeLevel(app, 1)).toContainText("Yellow moves next and picks the lowest");
  const score = await treeLevel(app, 0).locator(".expected b").textContent();
  await expect(treeLevel(app, 3)).toContainText(new RegExp(`The score is \\d+ − \\d+ = ${score}\\.`));
  const sum = async (side) => (await treeLevel(app, 3).locator(`.worth.${side}`).allTextContents()).reduce((sum, text) => sum + Number(text), 0);
  expect((await sum("red")) - (await sum("yellow"))).toBe(Number(score.replace("−", "-")));

  await treeLevel(app, 1).getByRole("button", { name: "at least" }).first().click();
  await expect(treeLevel(app, 2)).toContainText("so the other columns are pruned");
  await expect(treeLevel(app, 2).locator(".pruned").first()).toBeDisabled();
  await page.getByLabel("Alpha-beta pruning").uncheck();
  await expect(page).toHaveURL(/depth=3&pruning=off$/);
  await treeLevel(app, 0).locator(".expected").click();
  await expect(treeLevel(app, 1).locator("b")).toHaveText(Array(7).fill(/^−?\d+$/));
});

test("a small search can be stepped forwards and back, and the chart counts its positions", async ({ app, page }) => {
  await app.open("/minimax?depth=3");
  const narration = page.locator(".narration");
  await app.button("Next step").click();
  await app.button("Next step").click();
  await expect(narration).toHaveText("Yellow tries column 4.");
  await app.button("Previous step").click();
  await expect(narration).toHaveText("Red tries column 4.");
  await app.button("Let it run").click();
  await expect(narration).toContainText("evaluates this position");
  await app.button("Last step").click();
  await expect(narration).toContainText("Every column has its score");
  await expect(page.locator(".pruning-chart .without-pruning")).toHaveText(["7", "56", "399"]);
  expect(Number(await page.locator(".pruning-chart .with-pruning").last().textContent())).toBeLessThan(399);
});

test("a long search shows its progress, and Stop terminates its worker", async ({ app, page }) => {
  await app.open("/minimax?depth=9&pruning=off");
  await expect(page.locator(".search-progress")).toContainText(/\d{3},\d{3} positions/);
  await app.button("Stop").click();
  await expect(app.status).toContainText("Stopped");
  await expect(page.locator(".search-progress")).toContainText(/\d{3},\d{3} positions/);
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("lab-worker")).length).toBe(0);
  await expect(choice(app)).toHaveCount(0);
  await page.getByLabel("Depth").selectOption("2");
  await expect(choice(app)).toBeVisible();
});

test("an invalid depth and a finished game are reported, and an example position shows the horizon effect", async ({ app, page }) => {
  await app.open("/minimax?pos=44&depth=40");
  await expect(page.getByRole("alert")).toContainText("depth must be a whole number from 1 to 9");
  await app.open("/minimax?pos=1212121");
  await expect(app.status).toContainText("The game is over");
  await page.getByLabel("Example position").selectOption({ label: "Three plies fail, five succeed" });
  await expect(page.locator(".decision")).toContainText("It can’t see");
  await page.getByLabel("Depth").selectOption("5");
  await expect(page.locator(".decision")).toContainText("The solver agrees: this still wins");
});

test("two computer opponents play from the lab's position, and can be paused and stepped", async ({ app, page }) => {
  await app.open("/minimax?pos=start");
  const discs = page.locator(".computer-match .discs .disc");
  await page.getByLabel("Red", { exact: true }).selectOption("perfect");
  await app.button("Step").click();
  await expect(page.locator(".commentary")).toHaveText("Perfect (red) played column 4.");
  await expect(discs).toHaveCount(1);
  await app.button("Watch").click();
  await expect(discs.nth(2)).toBeAttached();
  await app.button("Pause").click();
  const count = await discs.count();
  await app.button("Step").click();
  await expect(discs).toHaveCount(count + 1);

  await app.button("Why that move?").click();
  await expect(app.discs).toHaveCount(count);
  await expect(discs).toHaveCount(count + 1);
  await app.button("Empty board").click();
  await app.play("44");
  await expect(page.locator(".commentary")).toHaveText("They start from the board above. Red moves first.");
  await expect(discs).toHaveCount(2);
});

test("every lab link in the guide opens a search that finishes", async ({ app, page }) => {
  await app.open("/guide");
  const links = await page.locator('article a[href*="/minimax?"]').evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(links.length).toBeGreaterThan(4);
  for (const link of links) {
    await app.open(link);
    await expect(choice(app)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("the lab links to Write a bot, where the example bot can be downloaded", async ({ app, page }) => {
  await app.open("/minimax");
  await app.link("Write your own bot and get its rating").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Write a bot");
  const download = page.waitForEvent("download");
  await app.link("minimax.py").click();
  expect(readFileSync(await (await download).path())).toEqual(readFileSync(new URL("../../examples/bots/minimax.py", import.meta.url)));
  await app.openFromMore("Guide");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Guide");
});
