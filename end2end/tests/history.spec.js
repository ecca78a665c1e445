// The history page: the list of games, replays, import and export, and the local database.
import { sampleGame, sampleGames } from "../support/api.js";
import { expect, readFixture, test } from "../support/fixtures.js";

const statsRow = (app, name) => app.page.getByRole("row", { name }).getByRole("cell");

test("a finished game is recorded once despite undo and redo, and a different ending is a second record", async ({ game, page }) => {
  await game.startTwoPlayerGame("112244553");
  await expect(page.locator(".two-player-score")).toHaveText("Red 1 · Yellow 0 · Draws 0");
  for (const button of ["Undo", "Redo", "Undo"]) await game.button(button).click();
  await game.reload();
  await page.keyboard.type("71");
  await expect(game.status).toContainText("Red’s turn");
  await page.keyboard.type("6");
  await expect(game.status).toContainText("Red wins");
  await game.link("History").click();
  await expect(game.historyEntries).toHaveText([/Red won.*6 moves · with help/, /Red won.*5 moves[^·]*$/]);
  await expect(game.historyEntries.last().locator(".disc")).toHaveCount(9);
  await expect(statsRow(game, "Two players")).toHaveText(["1", "0", "0", "1 / 1"]);
  await expect(statsRow(game, "with help")).toHaveText(["1", "0", "0", "–"]);
});

test("the score is kept per opponent, and the history updates in another tab", async ({ game, page }) => {
  const history = await game.secondTab("/history");
  await game.play("4536");
  await game.button("New game").click();
  await game.play("1177");
  await expect(page.locator(".score")).toContainText("You 1 · Classic 1 · Draws 0");
  await expect(history.historyEntries).toHaveText([/You lost to Classic/, /You beat Classic/]);
  await expect(history.page.getByRole("img", { name: /1 won, 0 drawn, 1 lost/ })).toBeVisible();
  await game.opponent.selectOption("easy");
  await expect(page.locator(".score")).toContainText("You 0 · Minimax Easy 0");
});

test("the list can be paged, and filtered by opponent and result", async ({ app, page }) => {
  await app.open("/history");
  await app.import(sampleGames(60));
  await app.expectGameCount(60);
  await app.button("Older").click();
  await app.button("Older").click();
  await expect(app.historyEntries).toHaveCount(12);
  await app.opponent.selectOption("easy");
  await app.expectGameCount(15);
  await page.getByLabel("Result").selectOption("lost");
  await expect(app.historyEntries).toHaveText(Array(3).fill(/You lost to Minimax Easy/));
  await app.historyEntries.last().click();
  await page.goBack();
  await app.expectGameCount(3);
  await expect(app.historyEntries.last()).toBeFocused();
});

test("on a phone, Export comes before the games, an empty filter offers a way out, and the tab clears the filter", async ({ app, page }) => {
  await app.open("/history");
  await app.import(sampleGames(60));
  await page.setViewportSize({ width: 390, height: 844 });
  await app.reload();
  await expect(app.button("Export JSON")).toBeInViewport();
  await page.setViewportSize({ width: 1366, height: 768 });
  for (const clear of [app.button("Show all games"), app.link("History")]) {
    await app.open("/history?opponent=perfect");
    await expect(page.getByText("No games match these filters.")).toBeVisible();
    await clear.click();
    await app.expectGameCount(60);
  }
  await app.opponent.selectOption("easy");
  await app.link("History").click();
  await app.expectGameCount(60);
});

test("a game can be replayed by buttons, keys and slider, shared by link, and deleted", async ({ game, page, context, newDevice }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.play("4536");
  await game.link("History").click();
  await game.historyEntries.click();
  await game.expectMoves("4454326");
  for (const [act, moves] of [
    [() => game.button("First move").click(), ""],
    [() => game.button("Next move").click(), "4"],
    [() => page.keyboard.press("ArrowRight"), "44"],
    [() => page.keyboard.press("End"), "4454326"],
    [() => game.button("Previous move").click(), "445432"],
    [() => page.getByRole("slider").fill("3"), "445"],
    [() => page.getByRole("slider").press("ArrowLeft"), "44"],
  ]) {
    await act();
    await game.expectMoves(moves);
  }

  await game.button("Copy link").click();
  await expect(game.button("Copied")).toBeVisible();
  const friend = await newDevice("", await page.evaluate(() => navigator.clipboard.readText()));
  await friend.expectMoves("4454326");
  await expect(friend.button("Delete")).toHaveCount(0);

  await game.button("Delete").click();
  await game.button("Yes, delete it").click();
  await expect(page.getByText("No finished games yet")).toBeVisible();
  await game.open();
  await expect(page.locator("[data-result]")).toContainText("You 0 · Classic 0");
});

test("a link with an invalid move reports the move and the reason, and shows the game up to that move", async ({ app, page }) => {
  for (const [moves, cause, legal] of [
    ["4483", "disc 3: no such column", "44"],
    ["44x3", "disc 3: stray character 'x'", "44"],
    ["<b>", "disc 1: stray character '<'", ""],
    ["%FF%", "disc 1: stray character", ""],
    ["4444444", "disc 7: column 4 is full", "444444"],
    ["12121212", "disc 8: the game was already won", "1212121"],
  ]) {
    await app.open(`/history?pos=${moves}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await app.expectMoves(legal);
  }
});

test("an export matches the imported file, and importing again skips duplicates but restores deleted games", async ({ app, newDevice }) => {
  await app.open("/history");
  expect(await app.import(readFixture("history-v1.json"))).toContain("Imported 3 games.");
  await app.expectGameCount(3);
  expect(await app.export("JSON")).toBe(readFixture("history-v1.json").replace('"version":1', '"version":2'));

  await app.historyEntries.first().click();
  await app.button("Delete").click();
  await app.button("Yes, delete it").click();
  await app.expectGameCount(2);
  expect(await app.import(readFixture("history-v1.json"))).toContain("Imported 1 game and skipped 2");
  expect(await app.import(readFixture("history-v1.json"))).toContain("Imported 0 games and skipped 3");
  await app.waitForSync();
  await app.expectGameCount(3);

  const secondDevice = await newDevice();
  await secondDevice.import(readFixture("history-v1.json"));
  expect(await secondDevice.import(await app.export("JSON"))).toContain("Imported 0 games");
});

test("a format 2 export survives a round trip, in UTF-8 or UTF-16", async ({ app, newDevice }) => {
  const file = readFixture("history-v2.json");
  await app.open("/history");
  await app.import(file);
  expect(await app.export("JSON")).toBe(file);
  expect((await app.export("CSV")).replaceAll("\r", "")).toBe(readFixture("history-v3.csv"));

  const secondDevice = await newDevice();
  const utf16WithBom = Buffer.from(`\ufeff${file}`, "utf16le");
  for (const encoded of [utf16WithBom, Buffer.from(utf16WithBom).swap16(), utf16WithBom.subarray(2)]) expect(await secondDevice.import(encoded)).toMatch(/^Imported/);
  expect(await secondDevice.export("JSON")).toBe(file);
});

test("the history page stops reading IndexedDB after the player leaves it", async ({ game, page }) => {
  await game.play("4536");
  await game.link("History").click();
  await game.historyEntries.click();
  await game.link("Play").click();
  // The result card also reads the history, so close it here and finish the next game in another
  // tab.
  await game.button("New game").click();
  await page.evaluate(() => {
    const getAll = IDBObjectStore.prototype.getAll;
    window.readCount = 0;
    IDBObjectStore.prototype.getAll = function () {
      window.readCount++;
      return getAll.call(this);
    };
  });
  await game.link("More").click();
  const secondTab = await game.secondTab();
  await secondTab.play("1177");
  await secondTab.button("New game").click();
  await page.bringToFront();
  await game.link("Play").click();
  await expect(page.locator(".score")).toContainText("You 1 · Classic 1");
  expect(await page.evaluate(() => window.readCount)).toBe(0);
});

test("importing an invalid file reports the reason and changes nothing", async ({ app, page }) => {
  await app.open("/history");
  expect(await app.import([sampleGame(), sampleGame(1, { moves: "44" })])).toContain("game 2 in games.json isn’t valid (the game is unfinished)");
  expect(await app.import(readFixture("history-v1.csv"))).toContain("CSV");
  await app.reload();
  await expect(page.getByText("No finished games yet")).toBeVisible();
});

test("a format 1 local database loads, and a damaged entry is reported but not overwritten", async ({ app, page, server }) => {
  const { localStorage: stored, indexedDB: stores } = JSON.parse(readFixture("archive-v1.json"));
  await server.stop();
  server.args = ["--no-database"];
  await server.start();
  await app.openBlank();
  await app.writeObjectStores({ ...stores, games: { ...stores.games, 58: `{\n${stores.games[58]}` } });
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await app.open("/history");
  await expect(app.historyEntries).toHaveText([/You lost to Classic/, /You beat Classic/, /You drew with Minimax Hard/]);
  await expect(page.getByText("We couldn’t read 1 game")).toBeVisible();
  await app.link("Play").click();
  await expect(page.locator(".score")).toContainText("You 1 · Classic 1");
  expect(await app.playerKey()).toBe(JSON.parse(stores.documents.account).key);

  await app.link("History").click();
  await app.historyEntries.last().click();
  await app.button("Delete").click();
  await app.button("Yes, delete it").click();
  await app.expectGameCount(2);
  expect(await app.readObjectStore("games")).toMatchObject({ ...stores.games, 58: "{" });
});

test("when IndexedDB is full, the player is told and the finished game isn't lost", async ({ game, page, context, server }) => {
  const devtools = await context.newCDPSession(page);
  const setQuota = (quotaSize) => devtools.send("Storage.overrideQuotaForOrigin", { origin: server.url, quotaSize });
  await setQuota(1);
  await game.play("4536");
  await expect(game.notices).toHaveText([/storage is full/]);
  await game.open("/history");
  await game.expectGameCount(1);

  await setQuota(200_000);
  await game.open();
  await expect(page.locator(".score")).toContainText("You 1 · Classic 0");
  await game.link("History").click();
  expect(await game.import(sampleGames(5000))).toContain("Nothing was imported from games.json. This browser’s storage is full");
  await game.reload();
  await game.expectGameCount(1);
});

test("when the server has no database, play and history work, and the page makes no API call", async ({ app, page, startServer, context }) => {
  const calls = [];
  context.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  app.url = (await startServer("--no-database")).url;
  await app.open();
  await app.startTwoPlayerGame("1212121");
  await app.link("History").click();
  await app.expectGameCount(1);
  await app.button("Settings").click();
  await expect(page.getByText("This site keeps nothing on its server")).toBeVisible();
  await expect(app.notices).toHaveCount(0);
  expect([calls, (await fetch(`${app.url}/healthz`)).status]).toEqual([[], 200]);
});

test("Back from a review restores the filter, page and focus, and deleting a game focuses the next entry", async ({ app, page }) => {
  await app.open("/history");
  await app.import(sampleGames(120));
  await app.opponent.selectOption("easy");
  await app.button("Older").click();
  const [opened, next] = await Promise.all([2, 3].map((index) => app.historyEntries.nth(index).getAttribute("id")));
  await app.link("Review").nth(2).click();
  await app.waitForReview();
  await page.goBack();
  await app.expectGameCount(30);
  await expect(app.opponent).toHaveValue("easy");
  await expect(page.locator(`#${opened}`)).toBeFocused();

  await page.keyboard.press("Enter");
  await app.button("Delete").press("Enter");
  await app.button("Yes, delete it").press("Enter");
  await app.expectGameCount(29);
  await expect(page.locator(`#${next}`)).toBeFocused();
});
