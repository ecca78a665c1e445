import { execFileSync } from "node:child_process";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { BINARY } from "../support/server.js";

/** Red slips deeply at once, Yellow allows a double threat, and Red misses its win before taking it. */
const GAME = "114455377";

test("one click from a game's end reviews it offline on a phone, as the command does", async ({ game, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await page.setViewportSize({ width: 360, height: 640 });
  await game.offlineReady();
  await server.stop();
  await game.setUp(`${GAME}76`);
  await game.link("Review this game").click();
  await game.reviewed();

  const review = JSON.parse(execFileSync(BINARY, ["review", "--json", `${GAME}76`]));
  await expect(page.locator(".move-list .grade")).toHaveText(review.map(({ grade }) => new RegExp(grade)));
  const seen = review.filter(({ reason, deep }) => reason && !deep);
  expect(seen.length).toBeGreaterThan(1);
  await expect(page.locator(".review > .errors li")).toContainText(seen.map(({ reason }) => reason));
  await expect(page.locator(".deep-slips li").first()).toBeHidden();
  await expect(page.locator(".verdict")).toHaveText(execFileSync(BINARY, ["review", `${GAME}76`], { encoding: "utf8" }).split("\n")[0]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the graph and the list lead to a move, whose reason is drawn on the board", async ({ app, page }) => {
  await app.open(`/analysis?pos=${GAME}`);
  await app.reviewed();
  await page.locator('.bar[data-move="6"]').click();
  await app.shows("114455");
  await expect(page.locator(".note")).toContainText("Yellow allowed a double threat");
  await expect(app.marks).toHaveText(["b1", "f1", "1"]);

  await page.getByRole("button", { name: /^1\. Red plays 1/ }).click();
  await expect(page.locator(".note")).toContainText("Yellow can now force a win in 20 moves");
  await app.button("Step through it").click();
  await page.keyboard.press("End");
  await expect(app.status).toContainText("Yellow has won");
});

test("Try again goes through the player's own errors until a move holds", async ({ app, page }) => {
  await app.open(`/analysis?pos=${GAME}&side=red`);
  await app.reviewed();
  await app.button("Try again").click();
  await app.shows("11445537");
  await expect(app.labels).toHaveCount(0);
  await expect(page.locator(".note")).toContainText("Find a move that wins at once");
  await page.keyboard.press("3");
  await expect(page.locator(".note")).toContainText("Not that one");
  await app.button("Take it back").click();
  await page.keyboard.press("6");
  await expect(page.locator(".note")).toContainText("Column 6 wins.");
  await app.button("Next").click();
  await app.shows("");
  await app.button("Show me").click();
  await app.shows("4");
  await app.button("Back to the review").click();
  await app.shows(GAME);
});

test("the grades differ by more than colour", async ({ app, page }) => {
  await app.open("/analysis?pos=3344557");
  await app.reviewed();
  const signs = await page.locator(".move-list .grade").evaluateAll((grades) => grades.map(({ textContent }) => textContent.trim()));
  expect(new Set(signs)).toEqual(new Set(["✓ best", "?! inaccuracy", "? mistake", "?? blunder"]));
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("leaving a review withdraws every question that it asked", async ({ app, page, context, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    // With no book the review would go on for minutes.
    await context.route(/book-/, (route) => route.abort());
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      window.asked = new Set();
      Worker.prototype.postMessage = function (message) {
        window.asked[message.length > 1 ? "add" : "delete"](message[0]);
        postMessage.call(this, message);
      };
    });
    await app.open("/analysis?pos=17");
    await expect.poll(() => page.evaluate(() => window.asked.size)).toBe(2);
    await app.link("Guide").click();
    await expect.poll(() => page.evaluate(() => window.asked.size)).toBe(0);
  });
});
