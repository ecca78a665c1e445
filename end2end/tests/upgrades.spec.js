// Browser storage and server databases written by earlier versions are upgraded without loss.
import { Player, sampleGame } from "../support/api.js";
import { expect, readFixture, test } from "../support/fixtures.js";
import { runSql } from "../support/sql.js";

/**
 * Chromium logs every 4xx as an error, including the 409 that tells a device to restart its sync.
 */
const START_OVER = /status of 409/;

/** Loads a fixture's localStorage and IndexedDB contents into the browser. */
async function restoreBrowserStorage(app, { localStorage: stored, indexedDB: stores }, version) {
  await app.openBlank();
  await app.writeObjectStores(stores, version);
  await app.page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
}

const byId = (games) => games.toSorted((a, b) => a.id.localeCompare(b.id));

for (const engine of ["sqlite", "postgres"]) {
  test.describe(`on ${engine}`, () => {
    test.use({ engine });

    // Each fixture is a linked device and its server as that version saved them, with a game and a
    // deletion still unsent.
    for (const version of [1, 2]) {
      test.describe(() => {
        test.beforeEach(({ database }) => void runSql(database, readFixture(`linked-v${version}.${engine}.sql`)));

        test(`a device and its server in format ${version} keep all their data, and continue to sync`, async ({ app, page, server, expectedErrors }) => {
          expectedErrors.push(START_OVER);
          const device = JSON.parse(readFixture(`linked-v${version}.${engine}.json`));
          await restoreBrowserStorage(app, device, version);
          await app.open("/history");
          await app.waitForSync();
          expect(JSON.parse(await app.export("JSON"))).toEqual({ ...device.export, version: 2 });
          for (const key of device.keys) {
            const { games } = (await new Player(server, key).call("list_games")).body;
            expect(byId(games)).toEqual(byId(device.export.games));
          }
          await app.link("Play").click();
          await expect(app.opponent).toHaveValue("easy");
          // The fixtures have the released wording.
          await expect(page.locator(".score")).toContainText(device.score.replace("Drawn", "Draws"));
          await app.expectMoves(device.moves);
        });
      });
    }
  });
}

test("an upgraded device downloads the games that its old version skipped", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(START_OVER);
  const player = new Player(server);
  const resigned = sampleGame(1, { moves: "4453", yellow: "human", ending: "resigned", result: "yellow", venue: "link", side: "yellow" });
  await player.call("upload_changes", { games: [resigned, sampleGame(0)] });
  // A version 1 device read the whole feed, but the server didn't send it the resigned game.
  const { epoch, place, anchor } = (await player.call("list_changes")).body;
  const account = JSON.stringify({ version: 1, key: player.key, former_keys: [], epoch, place, anchor: { id: anchor.id, place: anchor.place }, sharing: "on" });
  const empty = { games: {}, deleted: {}, uploads: {}, deletions: {}, refused: {} };
  await restoreBrowserStorage(app, { localStorage: {}, indexedDB: { ...empty, documents: { account } } }, 1);
  await app.open("/history");
  await expect(app.historyEntries).toHaveText([/You beat a friend.*As yellow · 2 moves · Red resigned/, /You beat Classic/]);
  await expect(page.getByRole("row", { name: "Friends" })).toContainText("100");
});

test("an interrupted upgrade of the local database loses nothing", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(START_OVER);
  const device = JSON.parse(readFixture("linked-v1.sqlite.json"));
  await restoreBrowserStorage(app, device, 1);
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      // The account is the last thing that the upgrade writes.
      if (key === "account" && !sessionStorage.allowUpgrade) {
        this.transaction.abort();
        window.wasAborted = true;
      }
      return request;
    };
  });
  await app.open("/history");
  await page.waitForFunction(() => window.wasAborted);
  await app.expectGameCount(device.export.games.length);
  for (const [name, entries] of Object.entries(device.indexedDB)) expect(await app.readObjectStore(name)).toEqual(entries);

  await page.evaluate(() => (sessionStorage.allowUpgrade = "yes"));
  await app.reload();
  // This server doesn't know the device's key, so the device assumes that its data was erased.
  expectedErrors.push(/status of 410/);
  await app.button("Upload again").click();
  await app.waitForSync();
  expect(await new Player(server, device.keys[0]).gameIds()).toHaveLength(device.export.games.length);
});

test("a finished game that format 1 left in localStorage is added to the history", async ({ app }) => {
  const { localStorage: stored, indexedDB: stores } = JSON.parse(readFixture("archive-v1.json"));
  await restoreBrowserStorage(app, { localStorage: stored, indexedDB: { ...stores, documents: {} } }, 1);
  await app.open("/history");
  await app.expectGameCount(3);
  await app.waitForSync();
});
