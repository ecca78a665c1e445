// Today, which a returning player sees on the play page, and the tabs.
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { invite, joinGame } from "../support/live-game.js";
import { currentPuzzle, solve } from "../support/puzzles.js";

const today = (app) => app.page.getByRole("region", { name: "Today" });

/** Beats level 1, and waits until the game is in the history. */
async function finishAGame(app) {
  await app.beat("level-1");
  await app.page.waitForFunction(() => localStorage.getItem("fourfall.history.ledger"));
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a returning player sees Today, offline too, unless a game is unfinished", async ({ game, server, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    await game.reload();
    await expect(today(game)).toHaveCount(0);
    await finishAGame(game);
    await expect(today(game)).toHaveCount(0);
    await game.waitForOfflineReady();
    await server.stop();
    await game.reload();
    for (const text of ["Beat Stax", "Daily puzzle", "Puzzle rush"]) await expect(today(game).getByText(text)).toBeInViewport();
    await expect(today(game)).toContainText("Trophies: 1 of 15");

    await today(game).getByRole("button", { name: "Beat Stax" }).click();
    await expect(game.board).toBeInViewport({ ratio: 0.999 });
    await expect(game.opponent).toHaveValue("level-2");
    await game.play("4");
    await game.reload();
    await game.expectMoves(/^4.$/);
    await expect(today(game)).toHaveCount(0);
  });

  test("there are five tabs, and More leads to the other pages", async ({ game, page }) => {
    const tabs = page.getByRole("navigation").getByRole("link");
    await expect(tabs).toHaveText(["Play", "Puzzles", "Learn", "Friends", "More"]);
    for (const [name, path] of [["Ladder", "ladder"], ["History", "history"], ["Analysis", "analysis"], ["Lab", "minimax"], ["Guide", "guide"], ["Write a bot", "bots"]]) {
      await game.openFromMore(name);
      await expect(page).toHaveURL(new RegExp(`/${path}`));
      await expect(game.link("More")).toHaveAttribute("aria-current", "true");
    }
  });
});

test("the picker and the buttons still work while Today shows, and using one puts it away", async ({ app, page }) => {
  await finishAGame(app);
  for (const act of [() => app.button("New game").click(), () => app.button("Hint").click(), () => app.opponent.selectOption("human")]) {
    await app.reload();
    await expect(today(app)).toBeVisible();
    await expect(page.getByLabel("Opponent")).toHaveCount(1);
    await act();
    await expect(today(app)).toHaveCount(0);
    await app.expectMoves("");
  }
  await app.play("1212121");
  await app.button("Today").click();
  await expect(today(app)).toBeVisible();
});

test("a tab that was left open turns to Today when the player comes back", async ({ app, page }) => {
  await page.clock.install();
  await finishAGame(app);
  const comeBackAfter = async (time) => {
    await page.clock.fastForward(time);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  };
  await comeBackAfter("10:00");
  await expect(app.button("Next level: Stax")).toBeVisible();
  await comeBackAfter("25:00");
  await expect(today(app)).toBeVisible();
});

test("Today shows the daily puzzle's result, the practice that is due, and a friend who is waiting", async ({ app, newDevice }) => {
  await app.loseTo("hard");
  await app.open("/learn");
  await expect(app.link("Practise")).toBeVisible();
  await app.link("Play").click();
  await app.button("New game").click();
  const path = await invite(app, { color: "yellow" });
  const friend = await joinGame(await newDevice(path), "Ann");
  await friend.column(4).click();
  await app.expectMoves("4");

  await app.open();
  await expect(today(app).getByRole("link", { name: /Practice.*from your own games/ })).toBeVisible();
  await expect(today(app).getByRole("link", { name: /Ann.*Your turn/ })).toBeVisible();
  await today(app).getByRole("link", { name: "Daily puzzle" }).click();
  await expect(app.status).toContainText("Daily puzzle");
  await solve(app, await currentPuzzle(app));
  await app.link("Play").click();
  await expect(today(app)).toContainText(/1-day streak.*Solved\. There’s a new one tomorrow/);
});
