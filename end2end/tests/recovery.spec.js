// Recovering a player's data through the server's cookie. After a week without a visit, Safari
// clears a site's storage and keeps only the cookies that the server set.
import { Player, sampleGames } from "../support/api.js";
import { expect, test } from "../support/fixtures.js";
import { invite } from "../support/live-game.js";
import { runSql } from "../support/sql.js";

const PUZZLE = { puzzle: "4455", difficulty: 700, solved: true, at: "2026-03-01T18:30:00Z" };

async function clearStorage(app) {
  await app.page.goto("about:blank");
  const session = await app.page.context().newCDPSession(app.page);
  await session.send("Storage.clearDataForOrigin", { origin: app.url, storageTypes: "local_storage,indexeddb,service_workers,cache_storage" });
}

/** Runs `action` while an open transaction keeps the page from reading IndexedDB. */
async function whileStorageIsBusy(page, action) {
  const lock = await page.evaluateHandle(async () => {
    const database = await new Promise((resolve) => (indexedDB.open("fourfall").onsuccess = ({ target }) => resolve(target.result)));
    const store = database.transaction([...database.objectStoreNames], "readwrite").objectStore("documents");
    const lock = { isHeld: true };
    const keepOpen = () => (lock.isHeld ? (store.count().onsuccess = keepOpen) : database.close());
    keepOpen();
    return lock;
  });
  await action();
  await lock.evaluate((lock) => (lock.isHeld = false));
}

async function setUpSyncedHistory(app) {
  await app.open("/history");
  await app.import(JSON.stringify({ format: "fourfall-history", version: 2, games: sampleGames(3), puzzles: [PUZZLE] }));
  await app.waitForSync();
  const [cookie] = await app.page.context().cookies();
  return { cookie, key: await app.playerKey() };
}

const recover = async (server, { name, value }) => (await new Player(server).call("recover_player", {}, { cookie: `${name}=${value}` })).body;

async function erase(app) {
  await app.button("Settings").click();
  await app.button("Delete my data from the server").click();
  await app.button("Yes, delete it").click();
}

test("after storage is cleared, games, progress and a live seat are restored, and an old export adds no duplicates", async ({ app, page, server }) => {
  const { key } = await setUpSyncedHistory(app);
  const exported = await app.export("JSON");
  await new Player(server).call("join_room", { room: (await invite(app)).split("#")[1] });
  await clearStorage(app);

  await app.open();
  await expect(app.notices).toHaveText([/Welcome back/]);
  await page.getByRole("link", { name: "Your turn" }).click();
  await expect(app.status).toContainText("Your turn");
  await app.link("History").click();
  await app.expectGameCount(3);
  expect([await app.export("JSON"), await app.playerKey()]).toEqual([exported, key]);
  expect(await app.import(exported)).toContain("skipped 3");
});

test("after storage is cleared, browser-only mode is restored, and the server's copy can still be deleted", async ({ app, page, server }) => {
  const { key } = await setUpSyncedHistory(app);
  await app.button("Settings").click();
  await Promise.all([page.waitForResponse(/set_recovery/), page.getByLabel("Keep games in this browser only").check()]);
  await clearStorage(app);
  await app.open();
  await expect(app.notices).toHaveText([/You chose to keep games in this browser only/]);
  await erase(app);
  await expect(page.getByText("has been deleted from the server")).toBeVisible();
  expect(await new Player(server, key).gameIds()).toEqual([]);
});

test("after an erasure and cleared storage, games are still kept in the browser only", async ({ app, page, database }) => {
  await app.beat("level-1");
  await expect.poll(() => runSql(database, "SELECT COUNT(*) FROM games")).toBe("1");
  await app.button("Keep in this browser only").click();
  await expect.poll(async () => (await page.context().cookies()).map(({ name }) => name)).toEqual(["fourfall_browser_only"]);
  await clearStorage(app);
  await app.beat("level-1");
  await app.link("History").click();
  await expect(page.getByText("Your games are kept in this browser only.")).toBeVisible();
  expect(runSql(database, "SELECT COUNT(*) FROM players")).toBe("0");
});

test("if the cookie is cleared too, an erasure doesn't claim to have deleted anything", async ({ app, page, context, server }) => {
  const { key } = await setUpSyncedHistory(app);
  await clearStorage(app);
  await context.clearCookies();
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  await erase(app);
  await expect(page.getByText("no data this device can reach")).toBeInViewport({ ratio: 0.98 });
  expect(await new Player(server, key).gameIds()).toHaveLength(3);
});

for (const [action, buttons] of [
  ["unlinking", ["Link a device", "Show this device’s code", "Unlink this device", "Yes, unlink it"]],
  ["a new code", ["Link a device", "Show this device’s code", "Get a new code", "Yes, get a new one"]],
  ["an erasure", ["Settings", "Delete my data from the server", "Yes, delete it"]],
]) {
  test(`${action} revokes the recovery cookie`, async ({ app, server }) => {
    const { cookie, key } = await setUpSyncedHistory(app);
    expect(await recover(server, cookie)).toEqual({ player: key, browser_only: false });
    for (const name of buttons) await app.button(name).click();
    await expect.poll(() => recover(server, cookie)).toBe(null);
  });
}

test("a damaged account and a damaged game are restored from the server", async ({ app, page }) => {
  const { key } = await setUpSyncedHistory(app);
  const [bucket] = Object.entries(await app.readObjectStore("games")).find(([, text]) => !text.includes("\n"));
  await app.writeObjectStores({ games: { [bucket]: "{" } }, 3);
  await app.reload();
  await app.expectGameCount(3);
  await expect(page.getByText("couldn’t read")).toBeHidden();

  await page.goto(`${app.url}/robots.txt`);
  await app.writeObjectStores({ documents: { account: "{" } }, 3);
  await app.open("/history");
  await expect(app.notices).toHaveText([/sync settings were damaged. We’ve restored them/]);
  await app.waitForSync();
  expect(await app.playerKey()).toBe(key);
});

for (const isPersistent of [false, true]) {
  test(`with no server copy, storage that is ${isPersistent ? "persistent gets no" : "not persistent gets one"} offer to export a backup`, async ({ app, page, startServer }) => {
    app.url = (await startServer("--no-database")).url;
    await page.addInitScript((persisted) => (navigator.storage.persisted = async () => persisted), isPersistent);
    const offer = app.notices.filter({ hasText: "export them or install" });
    for (let games = 1; games <= 4; games++) {
      await app.beat("level-1");
      await expect(offer).toHaveCount(games === 3 && !isPersistent ? 1 : 0);
      if (await offer.count()) {
        // The page must scroll to the export buttons even if the games are slow to load.
        await whileStorageIsBusy(page, async () => {
          await app.button("Export").click();
          await expect(page.locator("#transfer")).toBeAttached();
          await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
        });
        await expect(app.button("Export JSON")).toBeInViewport();
      }
    }
  });
}

test.describe("in an in-app browser that can't download files", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 Instagram 340.0", permissions: ["clipboard-read", "clipboard-write"] });

  test("an export is offered as text", async ({ app, page }) => {
    await app.open("/history");
    await app.import(sampleGames(2));
    await app.button("Export JSON").click();
    await expect(page.getByRole("dialog")).toContainText("can’t save files");
    await app.button("Copy as text").click();
    await expect(app.button("Copied")).toBeVisible();
    expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).games).toHaveLength(2);
  });
});
