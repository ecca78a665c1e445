// What the page says about syncing is accurate, even when requests or storage fail.
import { Player, sampleGame, sampleGames } from "../support/api.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";

async function setUpSyncedGames(app, count) {
  await app.open("/history");
  await app.import(sampleGames(count));
  await app.waitForSync();
}

async function erase(app) {
  await app.button("Settings").click();
  await app.button("Delete my data from the server").click();
  await app.button("Yes, delete it").click();
}

test("in browser-only mode, the page says that the server still has the games uploaded earlier", async ({ app, page }) => {
  await setUpSyncedGames(app, 2);
  await app.button("Settings").click();
  await page.getByLabel("Keep games in this browser only").check();
  await expect(page.getByText("your code can still get it")).toBeVisible();
  await app.button("Close").click();
  await expect(page.getByText("stays on the server until you delete it in Settings")).toBeVisible();
  await app.historyEntries.first().click();
  await app.button("Delete").click();
  await expect(page.getByText("Any copy on the server or your other devices stays")).toBeVisible();

  await app.link("All games").click();
  await erase(app);
  await expect(page.getByText("Your games are kept in this browser only.", { exact: true })).toBeAttached();
  await expect(page.getByText("your code can still get it")).toBeHidden();
});

test("if an erasure fails after the dialog is closed, a notice reports it and the erasure is retried", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await setUpSyncedGames(app, 1);
  let fail;
  const failing = new Promise((resolve) => (fail = resolve));
  await page.context().route(/delete_player/, (route) => failing.then(() => route.abort()));
  await erase(app);
  await expect(page.getByText("Deleting your data")).toBeVisible();
  await app.button("Close").click();
  fail();
  await expect(app.notices).toHaveText([/The server still has your data/]);
  await page.context().unroute(/delete_player/);
  await expect(app.notices).toHaveText([/has been deleted from the server/], { timeout: 40_000 });
  expect(await new Player(server, await app.playerKey()).gameIds()).toEqual([]);
});

test("with browser storage full, an erasure still reaches the server, and the device asks before uploading again", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(/status of 410/);
  await setUpSyncedGames(app, 1);
  const player = new Player(server, await app.playerKey());
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await erase(app);
  await expect(app.notices.first()).toContainText("storage is full");
  expect(await player.gameIds()).toEqual([]);
  await app.reload();
  await expect(app.notices).toHaveText([/Upload them again/]);
  expect(await player.gameIds()).toEqual([]);
});

test("the page says Linked only after the server confirms the link", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  const remotePlayer = new Player(server);
  await remotePlayer.recordGame(sampleGame());
  await app.open("/history");
  await app.waitForOfflineReady();
  await server.stop();
  await app.enterLinkCode(remotePlayer.key);
  await expect(page.getByRole("dialog").getByText("This device isn’t linked yet")).toBeVisible();
  await server.start();
  await expect(page.getByRole("dialog").getByText("Linked.")).toBeVisible({ timeout: 40_000 });
  await app.expectGameCount(1);
});

test("the page reports a merge that the server rejects for having too many games", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(/status of 403/);
  await server.restartWith("--max-games", "3");
  const remotePlayer = new Player(server);
  await remotePlayer.call("upload_changes", { games: sampleGames(2) });
  await setUpSyncedGames(app, 2);
  await app.enterLinkCode(remotePlayer.key);
  await expect(page.getByRole("dialog").getByText("together are over the server’s limit")).toBeVisible();
  await app.expectGameCount(4);
});

test("deleting a game that is waiting to upload lowers the pending count", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await app.open("/history");
  await app.waitForOfflineReady();
  await server.stop();
  await app.import(sampleGames(2));
  await expect(page.getByText("Not yet on the server: 2")).toBeVisible();
  await app.historyEntries.first().click();
  await app.button("Delete").click();
  await app.button("Yes, delete it").click();
  await expect(page.getByText("Not yet on the server: 1")).toBeVisible();
});

test("an import doesn't report puzzle progress that couldn't be saved", async ({ app, page }) => {
  await app.open("/history");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key === "progress") throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  const puzzles = [{ puzzle: "4455", difficulty: 700, solved: true, at: "2026-03-01T18:30:00Z" }];
  expect(await app.import(JSON.stringify({ format: "fourfall-history", version: 1, games: [sampleGame()], puzzles }))).toBe("Imported 1 game.");
});

test("a deleted game is recorded again if its last move is undone and replayed", async ({ game }) => {
  await game.play("4536");
  await game.link("History").click();
  await game.historyEntries.click();
  await game.button("Delete").click();
  await game.button("Yes, delete it").click();
  await expect(game.notices).toHaveText([/Game deleted/]);
  await game.link("Play").click();
  await game.button("Undo").click();
  await game.play("6");
  await game.link("History").click();
  await game.expectGameCount(1);
});

test("an opponent chosen on another device reaches an open page where only the computer has moved", async ({ app, page, server }) => {
  await page.clock.install();
  const remotePlayer = new Player(server);
  await remotePlayer.recordGame(sampleGame());
  await app.open("/history");
  await app.enterLinkCode(remotePlayer.key);
  await expect(page.getByText("Linked.")).toBeVisible();
  await app.button("Close").click();
  await app.link("Play").click();
  await app.button("New game").click();
  await page.getByLabel("You play").selectOption("second");
  await app.expectMoves("4");
  await remotePlayer.call("set_opponent", { opponent: "hard" });
  await page.clock.fastForward(31_000);
  await expect(app.opponent).toHaveValue("hard");
});

test("the page requests persistent storage when games arrive from another device", async ({ app, page, server }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  const remotePlayer = new Player(server);
  await remotePlayer.call("upload_changes", { games: sampleGames(6) });
  await app.open("/history");
  expect(await page.evaluate(() => window.wasAsked)).toBe(undefined);
  await app.enterLinkCode(remotePlayer.key);
  await page.waitForFunction(() => window.wasAsked);
});
