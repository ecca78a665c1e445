import { Player, sampleGame } from "../support/api.js";
import { expect, fixture, test } from "../support/fixtures.js";
import { runSql } from "../support/sql.js";

/** Chromium logs every 4xx, those that are part of the protocol too. */
const START_OVER = /status of 409/;

/** Gives the browser what it held when the fixture was taken. */
async function restore(app, { localStorage: stored, indexedDB: tables }, version) {
  await app.openBlank();
  await app.fill(tables, version);
  await app.page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
}

const byId = (games) => games.toSorted((a, b) => a.id.localeCompare(b.id));

for (const engine of ["sqlite", "postgres"]) {
  test.describe(`on ${engine}`, () => {
    test.use({ engine });

    test("format 1 of the database opens whole, even after an upgrade that was cut short", async ({ database, startServer }) => {
      runSql(database, fixture(`database-v1.${engine}.sql`));
      // The migration fails on this column, part of the way through.
      runSql(database, "ALTER TABLE games ADD COLUMN stamp INTEGER;");
      const first = await startServer();
      const player = new Player(first, "0123456789abcdef0123456789abcdef");
      expect((await player.call("list_games")).status).toBe(503);
      await first.stop();
      runSql(database, "ALTER TABLE games DROP COLUMN stamp;");

      await first.start();
      const [deleted, ...kept] = JSON.parse(fixture("history-v1.json")).games;
      expect([await player.games(), await player.record(deleted), (await player.call("get_opponent")).body]).toEqual([kept, 410, "hard"]);
    });

    // Each pair is a linked device and its server, as that version left them: with a game and a deletion still to send.
    for (const version of [1, 2]) {
      test.describe(() => {
        test.beforeEach(({ database }) => void runSql(database, fixture(`linked-v${version}.${engine}.sql`)));

        test(`a device and its server in format ${version} open whole, and go on syncing`, async ({ app, page, server, expectedErrors }) => {
          expectedErrors.push(START_OVER);
          const device = JSON.parse(fixture(`linked-v${version}.${engine}.json`));
          await restore(app, device, version);
          await app.open("/history");
          await app.synced();
          expect(JSON.parse(await app.export("JSON"))).toEqual({ ...device.export, version: 2 });
          for (const key of device.keys) {
            const { games } = (await new Player(server, key).call("list_games")).body;
            expect(byId(games)).toEqual(byId(device.export.games));
          }
          await app.link("Play").click();
          await expect(app.opponent).toHaveValue("easy");
          await expect(page.locator(".score")).toContainText(device.score);
          await app.shows(device.moves);
        });
      });
    }

    test("format 3 of the database opens whole, with a replaced key and a merge that was cut short", async ({ database, startServer }) => {
      runSql(database, fixture(`database-v3.${engine}.sql`));
      const server = await startServer();
      const [ended, current, merged] = ["1", "2", "3"].map((digit) => new Player(server, digit.repeat(32)));
      const { games } = JSON.parse(fixture("history-v1.json"));
      for (const player of [merged, current]) expect(byId(await player.games())).toEqual(byId(games));
      expect([(await ended.call("list_games")).body.code, (await current.call("get_opponent")).body]).toEqual(["key_ended", "hard"]);
    });

    test("format 4 of the database opens whole, with the progress of both players of that merge", async ({ database, startServer }) => {
      for (const version of [3, 4]) runSql(database, fixture(`database-v${version}.${engine}.sql`));
      const player = new Player(await startServer(), "2".repeat(32));
      const { progress } = JSON.parse(fixture("progress-v1.json"));
      const { stamp, all } = (await player.call("list_changes", { progress: 0 })).body.progress;
      expect(all).toEqual(progress);
      // Nothing changes, so each is still found under the name that it was stored with.
      expect((await player.call("upload_changes", { progress })).body.progress.after).toBe(stamp);
    });

    test("format 6 of the database opens whole, with a game that Yellow began", async ({ database, startServer }) => {
      for (const version of [3, 4, 5, 6]) runSql(database, fixture(`database-v${version}.${engine}.sql`));
      const player = new Player(await startServer(), "2".repeat(32));
      const game = JSON.parse(fixture("history-v2.json")).games.find(({ first }) => first === "yellow");
      // An export of format 1 has it without its colours.
      expect(await player.record({ ...game, first: undefined })).toBe(200);
      expect((await player.call("list_games")).body.games).toContainEqual(game);
    });

    test("format 7 of the database opens whole, with a recovery cookie and the revisions of progress", async ({ database, startServer }) => {
      for (const version of [3, 4, 5, 6, 7]) runSql(database, fixture(`database-v${version}.${engine}.sql`));
      const player = new Player(await startServer(), "2".repeat(32));
      expect((await player.call("recover_player", {}, { cookie: `fourfall_recovery=${"7".repeat(32)}` })).body).toEqual({ player: player.key, browser_only: false });
      const { stamp } = (await player.call("list_changes", { progress: 0 })).body.progress;
      const progress = [{ kind: "daily", day: 20_900, local: true, misses: 0, solved: true }];
      await player.call("upload_changes", { progress });
      expect((await player.call("list_changes", { progress: stamp, progress_delta: true })).body.progress.changed).toEqual(progress);
      expect((await player.call("list_rooms", { unseen: true })).body).toContainEqual(expect.objectContaining({ unseen: true, ending: "timeout", abandoned: true }));
    });
  });
}

test("a device misses nothing once it has updated", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(START_OVER);
  const player = new Player(server);
  const resigned = sampleGame(1, { moves: "4453", yellow: "human", ending: "resigned", result: "yellow", venue: "link", side: "yellow" });
  await player.call("upload_changes", { games: [resigned, sampleGame(0)] });
  // Version 1 has read the feed to its end, and was not given the game.
  const { epoch, place, anchor } = (await player.call("list_changes")).body;
  const account = JSON.stringify({ version: 1, key: player.key, former_keys: [], epoch, place, anchor: { id: anchor.id, place: anchor.place }, sharing: "on" });
  const empty = { games: {}, deleted: {}, uploads: {}, deletions: {}, refused: {} };
  await restore(app, { localStorage: {}, indexedDB: { ...empty, documents: { account } } }, 1);
  await app.open("/history");
  await expect(app.entries).toHaveText([/You beat a friend.*As yellow · 4 moves · Red resigned/, /You beat Classic/]);
  await expect(page.getByRole("row", { name: "Friends" })).toContainText("100");
});

test("an upgrade of the archive that is cut short loses nothing", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(START_OVER);
  const device = JSON.parse(fixture("linked-v1.sqlite.json"));
  await restore(app, device, 1);
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      // The account is the last thing that the upgrade writes.
      if (key === "account" && !sessionStorage.mended) {
        this.transaction.abort();
        window.wasCutShort = true;
      }
      return request;
    };
  });
  await app.open("/history");
  await page.waitForFunction(() => window.wasCutShort);
  await app.lists(device.export.games.length);
  for (const [name, rows] of Object.entries(device.indexedDB)) expect(await app.table(name)).toEqual(rows);

  await page.evaluate(() => (sessionStorage.mended = "yes"));
  await app.reload();
  // This server has never heard of the device, which takes that for an erasure.
  expectedErrors.push(/status of 410/);
  await app.button("Upload again").click();
  await app.synced();
  expect(await new Player(server, device.keys[0]).ids()).toHaveLength(device.export.games.length);
});

test("a finished game that format 1 left in localStorage reaches the history", async ({ app }) => {
  const { localStorage: stored, indexedDB: tables } = JSON.parse(fixture("archive-v1.json"));
  await restore(app, { localStorage: stored, indexedDB: { ...tables, documents: {} } }, 1);
  await app.open("/history");
  await app.lists(3);
  await app.synced();
});
