// Erasing data, --forget-after, replacing a code and unlinking do what the page and the docs promise.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Player, sampleGame, sampleGames } from "../support/api.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { runSql } from "../support/sql.js";

const hashOf = ({ key }) => createHash("sha256").update(Buffer.from(key, "hex")).digest();
/**
 * Chromium logs every 4xx as an error, including the 410 that syncing expects for a revoked key or
 * erased data.
 */
const GONE_410 = /status of 410/;

test("an erasure empties SQLite's write-ahead log at once, and soon leaves no trace of the player in the files", async ({ server, database }) => {
  const folder = dirname(database.replace("sqlite:", ""));
  const files = () => Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
  const [player, former, bystander] = [new Player(server), new Player(server), new Player(server)];
  const games = sampleGames(1500).map((game) => ({ ...game, moves: "7676761516" }));
  for (let from = 0; from < games.length; from += 100) {
    await (from % 200 ? player : former).upload(games.slice(from, from + 100));
    await bystander.upload(sampleGames(100));
  }
  await player.call("merge_player", { former: former.key });
  await player.call("delete_game", { id: games[0].id });
  const traces = [hashOf(player), hashOf(former), games[0].moves, ...games.map(({ id }) => id)];
  const countTraces = (bytes) => traces.filter((trace) => bytes.includes(trace)).length;
  expect(countTraces(files())).toBe(traces.length);

  expect((await player.call("delete_player")).status).toBe(200);
  expect(statSync(`${database.replace("sqlite:", "")}-wal`).size).toBe(0);
  await server.stop("SIGKILL");
  await server.start();
  await expect.poll(() => runSql(database, "SELECT needs_vacuum + needs_checkpoint FROM cleanup")).toBe("0");
  expect(countTraces(files())).toBe(0);
  expect([(await bystander.gameIds()).length, runSql(database, "PRAGMA integrity_check")]).toEqual([1500, "ok"]);
});

for (const engine of ["sqlite", "postgres"]) {
  test.describe(`on ${engine}`, () => {
    test.use({ engine });

    test("--forget-after erases inactive players, whose devices ask before uploading again", async ({ app, page, server, database, expectedErrors }) => {
      expectedErrors.push(GONE_410);
      await app.open("/history");
      await app.import(sampleGames(2));
      await app.waitForSync();
      await app.waitForOfflineReady();
      const [inactive, reader, borderline] = [new Player(server, await app.playerKey()), new Player(server), new Player(server)];
      await page.goto("about:blank");
      await reader.recordGame(sampleGame());
      runSql(database, "UPDATE players SET seen_on = seen_on - 1");
      await borderline.recordGame(sampleGame());
      runSql(database, "UPDATE players SET seen_on = seen_on - 30");
      const count = (condition = "TRUE") => Number(runSql(database, `SELECT COUNT(*) FROM players WHERE ${condition}`));
      await server.stop();
      await server.start();
      await reader.call("list_changes");
      await expect.poll(() => count(`seen_on = ${Math.floor(Date.now() / 86_400_000)}`)).toBe(1);
      expect(count()).toBe(3);

      await server.stop();
      server.args.push("--forget-after", "30");
      await server.start();
      await expect.poll(count).toBe(2);
      expect([await inactive.gameIds(), (await reader.gameIds()).length, (await borderline.gameIds()).length]).toEqual([[], 1, 1]);

      await app.open("/history");
      await expect(app.notices.filter({ hasText: "Upload them again?" })).toBeVisible();
      expect(await inactive.gameIds()).toEqual([]);
      await app.button("Upload again").click();
      await app.waitForSync();
      expect(await inactive.gameIds()).toHaveLength(2);
      // --forget-after changes the site's version, and this page came from the old version's
      // offline cache.
      await expect(app.notices).toHaveText([/new version/]);
      await app.reload();
      await app.button("Settings").click();
      await page.getByText("What’s stored, exactly?").click();
      await expect(page.getByText("visits for more than 30 days")).toBeVisible();
    });
  });
}

/**
 * Links a new device to `app` with two shared games, and returns it. Leaves `app` showing its code.
 */
async function linkedPair(app, newDevice) {
  await app.open("/history");
  await app.import(sampleGames(2));
  await app.waitForSync();
  const linkedDevice = await newDevice();
  await linkedDevice.enterLinkCode(await app.playerKey());
  await linkedDevice.button("Close").click();
  await linkedDevice.expectGameCount(2);
  await linkedDevice.waitForSync();
  await app.button("Link a device").click();
  await app.button("Show this device’s code").click();
  return linkedDevice;
}

test("a new code revokes the old code, and a device that used it is told, keeps its games and can link again", async ({ app, page, server, newDevice }) => {
  const linkedDevice = await linkedPair(app, newDevice);
  const [oldPlayer, oldCode] = [new Player(server, await app.playerKey()), await page.locator(".link-card code").textContent()];
  await app.button("Get a new code").click();
  await app.button("Yes, get a new one").click();
  await expect(page.getByText("The old one no longer works")).toBeVisible();
  await expect(page.locator(".link-card code")).not.toHaveText(oldCode);
  expect((await oldPlayer.call("list_games")).body.code).toBe("key_ended");

  await linkedDevice.reload();
  await expect(linkedDevice.notices).toHaveText([/that code was replaced/]);
  await linkedDevice.expectGameCount(2);
  await linkedDevice.import([sampleGame(9)]);
  await linkedDevice.enterLinkCode(await app.playerKey());
  await expect.poll(async () => (await new Player(server, await linkedDevice.playerKey()).gameIds()).length).toBe(3);
  await expect(linkedDevice.notices.filter({ hasText: "replaced" })).toHaveCount(0);
});

test("an erasure with a revoked code is reported as failed until the player dismisses the notice", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(GONE_410);
  await app.open("/history");
  await app.import(sampleGames(2));
  await app.waitForSync();
  const newPlayer = new Player(server);
  await app.button("Settings").click();
  await app.button("Delete my data from the server").click();
  await new Player(server, await app.playerKey()).call("replace_key", { new: newPlayer.key });
  await app.button("Yes, delete it").click();
  await expect(page.getByRole("dialog").getByText("Your data wasn’t deleted")).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Keep them here" }).click();
  await app.button("Close").click();
  // The "Upload them again?" notice disappears once the choice is stored.
  await expect(app.notices).toHaveText([/Your data wasn’t deleted/]);
  await app.reload();
  await expect(app.notices).toHaveText([/Your data wasn’t deleted/]);
  await app.button("Got it").click();
  await expect.poll(async () => (await app.readObjectStore("documents")).account).not.toContain("erasure_was_refused");
  expect(await newPlayer.gameIds()).toHaveLength(2);
});

test("if the server is unreachable, a notice says that the old code still works until it is replaced", async ({ app, server, newDevice, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await linkedPair(app, newDevice);
  await app.waitForOfflineReady();
  await server.stop();
  await app.button("Get a new code").click();
  await app.button("Yes, get a new one").click();
  await app.button("Close").click();
  await expect(app.notices).toHaveText([/your old code still works/]);
  await server.start();
  await expect(app.notices).toHaveText([/The old one no longer works/], { timeout: 40_000 });
});

test("after unlinking, an erasure says that it can't reach the other device's copy", async ({ app, page, server, newDevice }) => {
  const linkedDevice = await linkedPair(app, newDevice);
  await app.button("Unlink this device").click();
  await app.button("Yes, unlink it").click();
  await app.button("Close").click();
  await app.waitForSync();
  await app.button("Settings").click();
  await app.button("Delete my data from the server").click();
  await app.button("Yes, delete it").click();
  await expect(page.getByRole("dialog").getByText("can’t reach it, so delete it from one that’s still linked")).toBeVisible();
  await expect(page.getByText("deleted from the server").locator("visible=true")).toHaveCount(0);
  expect(await new Player(server, await linkedDevice.playerKey()).gameIds()).toHaveLength(2);
});

test("linking with someone else's revoked code is rejected, and the device keeps syncing", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(GONE_410);
  const stranger = new Player(server);
  await stranger.recordGame(sampleGame());
  await stranger.call("replace_key", { new: new Player(server).key });
  await app.open("/history");
  await app.import(sampleGames(2));
  await app.waitForSync();
  const ownPlayer = new Player(server, await app.playerKey());
  await app.enterLinkCode(stranger.key);
  await expect(page.getByRole("dialog").getByText("this device wasn’t linked")).toBeVisible();
  await app.button("Close").click();
  await expect(app.notices).toHaveText([/this device wasn’t linked/]);
  await app.import([sampleGame(5)]);
  await expect.poll(() => ownPlayer.gameIds()).toHaveLength(3);
});

test("the first result card says that games are copied to the server, and one tap deletes the copy", async ({ app, page, server }) => {
  await app.beat("level-1");
  await expect(app.result).toContainText("Games are copied to the server.");
  await expect.poll(async () => (await app.readObjectStore("documents")).account).toMatch(/"place":1/);
  const player = new Player(server, await app.playerKey());
  await app.button("Keep in this browser only").click();
  await expect(app.notices).toHaveText([/has been deleted from the server/]);
  await app.beat("level-2");
  await expect(page.locator(".upload-notice")).toHaveCount(0);
  expect((await player.call("list_changes")).body.epoch).toBe(null);
});

test("an unlinked device keeps its games, and new games no longer sync between the two devices", async ({ app, page, server, newDevice }) => {
  const linkedDevice = await linkedPair(app, newDevice);
  await app.button("Unlink this device").click();
  await app.button("Yes, unlink it").click();
  await expect(page.getByText("This device is no longer linked")).toBeVisible();
  await app.button("Close").click();
  await app.import([sampleGame(8)]);
  await linkedDevice.import([sampleGame(9), sampleGame(10)]);
  for (const [device, count] of [[app, 3], [linkedDevice, 4]]) {
    await expect.poll(async () => (await new Player(server, await device.playerKey()).gameIds()).length).toBe(count);
    await (await device.reload()).waitForSync();
    await device.expectGameCount(count);
  }
});

test("if linking fails after the dialog is closed, a notice reports it", async ({ app, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await app.open("/history");
  let fail;
  const failing = new Promise((resolve) => (fail = resolve));
  await app.page.context().route(/\/api\//, (route) => failing.then(() => route.abort()));
  await app.enterLinkCode(new Player(server).key);
  await expect(app.page.getByText("Linking…")).toBeVisible();
  await app.button("Close").click();
  fail();
  await expect(app.notices).toHaveText([/isn’t linked yet/]);
});
