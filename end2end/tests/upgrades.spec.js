import { Player, sampleGame } from "../support/api.js";
import { expect, readFixture, test } from "../support/fixtures.js";
import { runSql } from "../support/sql.js";

/** Chromium logs every 4xx, those that are part of the protocol too. */
const CONFLICT_409 = /status of 409/;

/** Gives the browser what it held when the fixture was taken. */
async function restoreBrowserStorage(app, { localStorage: stored, indexedDB: stores }, version) {
  await app.openBlank();
  await app.writeObjectStores(stores, version);
  await app.page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
}

const byId = (games) => games.toSorted((a, b) => a.id.localeCompare(b.id));

for (const engine of ["sqlite", "postgres"]) {
  test.describe(`on ${engine}`, () => {
    test.use({ engine });

    // Each pair is a linked device and its server, as that version left them: with a game and a deletion still to send.
    for (const version of [1, 2]) {
      test.describe(() => {
        test.beforeEach(({ database }) => void runSql(database, readFixture(`linked-v${version}.${engine}.sql`)));

        test(`a device and its server in format ${version} open whole, and go on syncing`, async ({ app, page, server, expectedErrors }) => {
          expectedErrors.push(CONFLICT_409);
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
          await expect(page.locator(".score")).toContainText(device.score);
          await app.expectMoves(device.moves);
        });
      });
    }
  });
}

test("a device misses nothing once it has updated", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(CONFLICT_409);
  const player = new Player(server);
  const resigned = sampleGame(1, { moves: "4453", yellow: "human", ending: "resigned", result: "yellow", venue: "link", side: "yellow" });
  await player.call("upload_changes", { games: [resigned, sampleGame(0)] });
  // Version 1 has read the feed to its end, and was not given the game.
  const { epoch, place, anchor } = (await player.call("list_changes")).body;
  const account = JSON.stringify({ version: 1, key: player.key, former_keys: [], epoch, place, anchor: { id: anchor.id, place: anchor.place }, sharing: "on" });
  const empty = { games: {}, deleted: {}, uploads: {}, deletions: {}, refused: {} };
  await restoreBrowserStorage(app, { localStorage: {}, indexedDB: { ...empty, documents: { account } } }, 1);
  await app.open("/history");
  await expect(app.historyEntries).toHaveText([/You beat a friend.*As yellow · 4 moves · Red resigned/, /You beat Classic/]);
  await expect(page.getByRole("row", { name: "Friends" })).toContainText("100");
});

test("an upgrade of the archive that is cut short loses nothing", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(CONFLICT_409);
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
  // This server has never heard of the device, which takes that for an erasure.
  expectedErrors.push(/status of 410/);
  await app.button("Upload again").click();
  await app.waitForSync();
  expect(await new Player(server, device.keys[0]).gameIds()).toHaveLength(device.export.games.length);
});

test("a finished game that format 1 left in localStorage reaches the history", async ({ app }) => {
  const { localStorage: stored, indexedDB: stores } = JSON.parse(readFixture("archive-v1.json"));
  await restoreBrowserStorage(app, { localStorage: stored, indexedDB: { ...stores, documents: {} } }, 1);
  await app.open("/history");
  await app.expectGameCount(3);
  await app.waitForSync();
});
