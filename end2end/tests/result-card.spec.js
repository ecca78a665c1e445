// The result card at the end of a game.
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";

test("a win shows how it was won and the new rating, and offers the next level", async ({ app }) => {
  await app.beat("level-1");
  await expect(app.result).toContainText("You win!");
  await expect(app.result).toContainText("In 4 moves, with four across.");
  await expect(app.result).toContainText("Rating 572 (+72)");
  await app.button("Next level: Stax").click();
  await app.expectMoves("");
  await expect(app.opponent).toHaveValue("level-2");
  await expect(app.result).toHaveCount(0);
});

test("each loss to Classic offers a new player level 1, and the card links to the review", async ({ app, page }) => {
  for (let losses = 0; losses < 3; losses++) {
    await app.loseTo("classic");
    await expect(app.result).toContainText("Classic wins!");
    await expect(app.result).toContainText(/Rating \d+ \(−\d+\)/);
    await expect(app.result.locator(".primary")).toHaveText("Try Pip instead");
    await expect(page.locator(".confetti")).toHaveCount(0);
  }
  await app.link("Review this game").click();
  await app.waitForReview();
  await expect(app.verdict).toContainText("Classic");
  await page.goBack();
  await app.button("Try Pip instead").click();
  await expect(app.opponent).toHaveValue("level-1");
});

test("a win with a hint doesn't change the rating, and the card says that it was assisted", async ({ app, page }) => {
  await app.openSavedGame("112233", "level-1");
  await app.button("Hint").click();
  await app.play("4");
  await expect(app.result).toContainText("You had some help, so this game isn’t rated.");
  await expect(app.result).not.toContainText("Rating");
  await expect(app.result.locator(".primary")).toHaveText("Rematch");
  await app.button("Ladder").click();
  await expect(app.button("Play next: Pip (level 1)")).toBeVisible();
  await expect(page.getByText("Trophies: 0 of 15")).toBeVisible();
});

test("the outcomes setting makes a game assisted only if a move is played while it is on", async ({ game, page }) => {
  const isAssisted = () => page.evaluate(() => JSON.parse(localStorage.getItem("fourfall.game")).assisted);
  const showOutcomes = async (isOn) => {
    await game.button("Settings").click();
    await page.getByLabel("outcome as you play").setChecked(isOn);
    await game.button("Close").click();
  };
  await showOutcomes(true);
  await showOutcomes(false);
  await game.play("4");
  expect(await isAssisted()).toBe(false);
  await showOutcomes(true);
  await game.button("New game").click();
  await game.column(4).click();
  expect(await isAssisted()).toBe(true);
});

test("a two-player game shows the score and Rematch, and Undo removes the card", async ({ game }) => {
  await game.startTwoPlayerGame("1212121");
  await expect(game.page.locator(".two-player-score")).toHaveText("Red 1 · Yellow 0 · Draws 0");
  await expect(game.button("Rematch")).toBeVisible();
  await game.button("Undo").click();
  await expect(game.result).toHaveCount(0);
});

for (const [width, height] of [[360, 640], [320, 568], [640, 360], [1366, 650]]) {
  test(`at ${width}×${height} the card is fully visible, doesn't cover the board and causes no layout shift`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.openSavedGame("33445", "classic");
    const before = await app.board.boundingBox();
    await page.evaluate(() => {
      window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({ type: "layout-shift" });
    });
    await app.play("7");
    await expect(app.result).toBeInViewport({ ratio: 0.999 });
    for (const control of [app.button("Try Pip instead"), app.button("Keep in this browser only"), app.button("Share"), app.button("New game"), app.link("Review this game")]) await control.click({ trial: true });
    const [board, card] = [await app.board.boundingBox(), await app.result.boundingBox()];
    expect(board).toEqual(before);
    expect(card.y >= board.y + board.height || card.x >= board.x + board.width).toBe(true);
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollHeight])).toEqual([0, height]);
    expect(await page.evaluate(() => window.shift)).toBeLessThan(0.002);
  });
}

test("confetti plays once for a win, and not at all with reduced motion", async ({ app, page }) => {
  const piece = page.locator(".confetti i").first();
  await app.beat("level-1");
  await expect(piece).toHaveCSS("animation-name", "confetti-fall");
  await app.reload();
  await expect(app.result).toBeVisible();
  await expect(piece).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.beat("level-1");
  await expect(piece).not.toBeInViewport();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("Share copies a summary, an emoji board and a link to the game", async ({ app, page, context, newDevice }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.beat("level-2");
  await app.button("Share").click();
  await expect(app.notices).toContainText("Copied");
  const [summary, ...rest] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  const link = rest.pop();
  expect(summary).toBe("I beat Stax at Fourfall! In 4 moves, with four across.");
  expect(rest.slice(-2)).toEqual(["🟡🟡🟡⚪⚪⚪⚪", "🔴🔴🔴🔴⚪⚪⚪"]);
  await (await newDevice("", link)).expectMoves("1122334");
});

test("Share uses the device's share sheet, and shows the text if sharing and copying both fail", async ({ app, page }) => {
  await app.beat("level-2");
  await page.evaluate(() => void (navigator.share = async ({ text }) => void (window.shared = text)));
  await app.button("Share").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toContain("I beat Stax");

  await page.evaluate(() => void (navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await app.button("Share").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(/^I beat Stax/);
});

test.describe("when the result card's chunk can't be downloaded", () => {
  test.use({ serviceWorkers: "block" });

  test("the card still shows the result, reports the failure, and lets a new game start", async ({ game, context, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE, /Failed to fetch/);
    await context.setOffline(true);
    await game.startTwoPlayerGame("1212121");
    await expect(game.result).toContainText(/Red wins!.*didn’t load/);
    await game.button("New game").click();
    await expect(game.result).toHaveCount(0);
  });
});
