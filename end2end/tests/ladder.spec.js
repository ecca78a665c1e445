// The ladder of computer opponents, and the player's rating.
import { randomUUID } from "node:crypto";
import { expect, test } from "../support/fixtures.js";

const LEVELS = Array.from({ length: 10 }, (_, index) => `level-${index + 1}`);

/** A record of a win or loss against `seat`, on the given day of January 2025. */
function gameAgainst(seat, isWon, day, assisted = false) {
  const [red, yellow] = isWon ? ["human", seat] : [seat, "human"];
  return { id: randomUUID(), moves: "1212121", red, yellow, assisted, finished_at: new Date(Date.UTC(2025, 0, day, 12)).toISOString() };
}

async function openLadder(app) {
  await app.button("Ladder").click();
  await expect(app.page.locator(".ladder button").first()).toBeVisible();
  return app.page.locator(".ladder-page");
}

test("the ladder is one path with the classics beside it, each with its own face and description, and none is locked", async ({ game, page }) => {
  const ladder = await openLadder(game);
  const [path, classics] = ["The ladder", "The classics"].map((name) => page.getByRole("region", { name }));
  await expect(classics.locator("strong")).toHaveText(["Classic", "Minimax Easy", "Minimax Hard", "Expert"]);
  await expect(path.locator("strong")).toHaveText(["Pip", "Stax", "Dash", "Brick", "Echo", "Ziggy", "Spark", "Moss", "Vector", "Zenith", "Perfect"]);
  const ratings = (await path.locator(".ladder-rating").allTextContents()).map(Number);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  expect(new Set(await ladder.locator(".opponent-description").allTextContents()).size).toBe(15);
  const faces = await ladder.locator(".ladder .face").evaluateAll((faces) => faces.map((face) => getComputedStyle(face).backgroundPositionX));
  expect(new Set(faces).size).toBe(15);
  await expect(ladder.locator(".suggested")).toContainText("Pip");

  await ladder.getByRole("button", { name: /^Zenith/ }).click();
  await expect(game.opponent).toHaveValue("level-10");
  await game.play("4");
  await expect(game.status).toContainText("Zenith played");
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("levels 1 to 8 play without the solver, and level 9 downloads it", async ({ app, context }) => {
    const fetched = [];
    context.on("request", (request) => fetched.push(request.url()));
    await app.open();
    const hasSolver = [];
    for (const level of LEVELS.slice(0, 9)) {
      await app.button("New game").click();
      await app.opponent.selectOption(level);
      await app.play("4");
      await app.expectMoves(/^4.$/);
      hasSolver.push(fetched.some((url) => /solver|book/.test(url)));
    }
    expect(hasSolver).toEqual([...Array(8).fill(false), true]);
  });
});

test("a level repeats its reply after an undo, but varies between games", async ({ game }) => {
  await game.opponent.selectOption("level-1");
  const games = new Set();
  for (let tries = 0; games.size < 2 && tries < 20; tries++) {
    await game.button("New game").click();
    await game.play("44");
    const moves = await game.moves();
    await game.button("Undo").click();
    await game.play("4");
    await game.expectMoves(moves);
    games.add(moves);
  }
  expect(games.size).toBe(2);
});

test("bringing back a game that was left for another opponent also restores its opponent", async ({ game }) => {
  await game.play("4");
  await (await openLadder(game)).getByRole("button", { name: /^Stax/ }).click();
  await game.button("Bring it back").click();
  await game.expectMoves("44");
  await game.button("New game").click();
  await game.expectMoves("");
  await expect(game.opponent).toHaveValue("classic");
});

test("past games determine the rating, the beaten levels and the suggested opponent, on a linked device too", async ({ app, page, newDevice }) => {
  await app.open("/history");
  // The rating starts at 500: +72 for beating a 400, then +112 for beating a 630. Assisted games
  // don't count.
  await app.import([gameAgainst("level-2", true, 2), gameAgainst("level-1", true, 1), gameAgainst("level-3", true, 3, true), gameAgainst("level-3", false, 4, true)]);
  await expect(page.locator(".rating")).toContainText("Your rating: 684");
  await expect(page.getByRole("img", { name: /500.*684/ })).toBeVisible();
  await app.waitForSync();

  const linkedDevice = await newDevice();
  await linkedDevice.enterLinkCode(await app.playerKey());
  await linkedDevice.button("Close").click();
  await expect(linkedDevice.page.locator(".rating")).toContainText("Your rating: 684");
  await linkedDevice.link("Play").click();
  const ladder = await openLadder(linkedDevice);
  await expect(ladder.locator(".beaten strong")).toHaveText(["Pip", "Stax"]);
  await ladder.getByRole("button", { name: "Play next: Dash (level 3)" }).click();
  await expect(ladder).toBeHidden();
  await expect(linkedDevice.opponent).toHaveValue("level-3");

  await app.historyEntries.last().click();
  await app.button("Delete").click();
  await app.button("Yes, delete it").click();
  await expect(page.locator(".rating")).toContainText("Your rating: 636");
});
