// Syncing games and the chosen opponent with the server, and between linked devices.
import { copyFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Player, sampleGame, sampleGames } from "../support/api.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { startProxy } from "../support/proxy.js";

/**
 * Chromium logs every 4xx as an error, including the 409 that tells a device to restart its sync.
 */
const START_OVER = /status of 409/;

const gamesOnServer = async (server, app) => (await new Player(server, await app.playerKey()).listGames()).map(({ moves }) => moves);

async function showCode(app) {
  await app.button("Link a device").click();
  await app.button("Show this device’s code").click();
  return app.page.locator("code").textContent();
}

/** Links `second` to `first` by typing its code. Both devices end on the history page. */
async function linkDevices(first, second, { timeout } = {}) {
  const code = await showCode(first);
  await first.button("Close").click();
  await second.button("Link a device").click();
  await second.page.getByLabel("enter the code").fill(code.toUpperCase());
  await second.button("Link").click();
  await expect(second.page.getByText("Linked.")).toBeVisible({ timeout });
  await second.button("Close").click();
}

async function deleteGame(app, entry = app.historyEntries.first()) {
  await entry.click();
  await app.button("Delete").click();
  await app.button("Yes, delete it").click();
}

/** Collects the page's API calls from now on, except the empty `recover_player` call. */
function watchCalls(page) {
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && request.postData() !== "{}" && calls.push(request));
  return calls;
}

test("nothing is sent before a game ends or an opponent is chosen", async ({ app, page, server }) => {
  const calls = watchCalls(page);
  await app.open("/history");
  await app.link("Play").click();
  await app.play("453");
  await app.reload();
  expect(calls).toEqual([]);
  await app.play("6");
  await app.link("History").click();
  await app.waitForSync();
  await expect.poll(() => gamesOnServer(server, app)).toEqual(["4454326"]);
  expect(calls.map((call) => call.url()).join()).not.toContain(await app.playerKey());
});

test("games finished offline in two tabs are each uploaded once", async ({ game, context, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await game.waitForOfflineReady();
  const secondTab = await game.secondTab();
  await server.stop();
  await game.startTwoPlayerGame("1212121");
  await secondTab.expectMoves("1212121");
  await secondTab.startTwoPlayerGame("7172737");
  const uploads = [];
  context.on("response", (response) => response.url().endsWith("upload_changes") && uploads.push(...response.request().postDataJSON().games));
  await game.open("/history");
  await game.expectGameCount(2);
  await expect(game.notices).toHaveCount(0);
  await server.start();
  await game.waitForSync();
  expect([await gamesOnServer(server, game), uploads.length]).toEqual([["7172737", "1212121"], 2]);
});

test("a proxy's error page and a lost response neither lose nor duplicate a game", async ({ app, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  let tries = 0;
  const proxy = await startProxy(server.url, async (request, forward) => {
    if (!request.path.endsWith("upload_changes")) return forward(request);
    if (++tries === 1) return { status: 404, headers: { "content-type": "text/html" }, body: Buffer.from("<h1>Not here</h1>") };
    await forward(request);
    throw new Error("the reply is lost");
  });
  app.url = proxy.url;
  await app.open();
  await app.play("4536");
  await app.link("History").click();
  await app.expectGameCount(1);
  await app.waitForSync();
  expect(await gamesOnServer(server, app)).toEqual(["4454326"]);
  expect(tries).toBeGreaterThan(1);
  proxy.stop();
});

test("every game is uploaded through a proxy that rejects large bodies", async ({ app, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  const tooLarge = { status: 413, headers: { "content-type": "text/html" }, body: Buffer.from("<h1>Too large</h1>") };
  const proxy = await startProxy(server.url, async (request, forward) => (request.body.length > 2000 ? tooLarge : forward(request)));
  app.url = proxy.url;
  await app.open("/history");
  await app.import(sampleGames(50));
  await app.waitForSync();
  expect(await gamesOnServer(server, app)).toHaveLength(50);
  proxy.stop();
});

test("a game that the server rejects stays in the browser with the reason, and uploads once there is room", async ({ app, page, server }) => {
  await server.restartWith("--max-games", "1");
  await app.open("/history");
  await app.import([sampleGame(0)]);
  await app.waitForSync();
  await app.import([sampleGame(1)]);
  await app.expectGameCount(2);
  await expect(page.getByText("Not yet on the server: 1")).toBeVisible();
  await app.historyEntries.first().click();
  await expect(page.getByText("reached the server’s limit on games")).toBeVisible();
  await app.link("All games").click();
  await deleteGame(app, app.historyEntries.last());
  await app.button("Settings").click();
  await app.button("Try again").click();
  await expect.poll(() => gamesOnServer(server, app)).toEqual(["4454326"]);
});

test("two different games with the same id are both kept", async ({ app, server }) => {
  await app.open("/history");
  await showCode(app);
  await app.button("Close").click();
  const clashing = sampleGame(9);
  await new Player(server, await app.playerKey()).recordGame({ ...clashing, moves: "7172737" });
  await app.import([clashing]);
  await app.expectGameCount(2);
  await expect.poll(async () => (await gamesOnServer(server, app)).sort()).toEqual([clashing.moves, "7172737"]);
});

test("linked devices merge their games, and a game deleted on one device is deleted on both", async ({ app, newDevice, server }) => {
  const [phone, games] = [await newDevice(), sampleGames(3)];
  await app.open("/history");
  await app.import(games.slice(0, 2));
  await phone.import(games.slice(1));
  await app.waitForSync();
  await linkDevices(app, phone);
  await phone.expectGameCount(3);
  await app.reload();
  await app.expectGameCount(3);

  await deleteGame(phone);
  await expect.poll(() => gamesOnServer(server, app)).toHaveLength(2);
  await app.reload();
  await app.expectGameCount(2);
});

test("three devices linked in a cycle share every game, and one erasure covers all their keys", async ({ app, newDevice, server, expectedErrors }) => {
  expectedErrors.push(START_OVER);
  const devices = [await app.open("/history"), await newDevice(), await newDevice()];
  const keys = [];
  for (const [number, device] of devices.entries()) {
    await device.import([sampleGame(number)]);
    await device.waitForSync();
    keys.push(await device.playerKey());
  }
  const openLinkFor = async (device, key) => {
    await device.open("/guide");
    await device.open(`/history#link=${key}`);
    await device.button("Link this device").click();
  };
  await openLinkFor(devices[1], keys[0]);
  await devices[1].expectGameCount(2);
  await openLinkFor(devices[0], keys[2]);
  await devices[0].expectGameCount(3);
  await openLinkFor(devices[2], keys[1]);
  await devices[2].import([sampleGame(3)]);
  await expect.poll(() => gamesOnServer(server, app)).toHaveLength(4);
  for (const device of devices) await (await device.reload()).expectGameCount(4);

  await new Player(server, keys[2]).call("delete_player");
  for (const key of keys) expect(await new Player(server, key).gameIds()).toEqual([]);
});

test("linking that completes just after an import doesn't remove the import's notice", async ({ app, page }) => {
  await app.open(`/history#link=${"5".repeat(32)}`);
  // Linking waits for this lock, as it would during a sync.
  await page.evaluate(() => new Promise((held) => navigator.locks.request("fourfall.sync", () => new Promise((release) => held(void (window.release = release))))));
  await app.button("Link this device").click();
  await app.chooseFile([sampleGame(1)]);
  await expect(app.notices).toHaveText([/Linking/, /Imported 1 game/]);
  await page.evaluate(() => window.release());
  await expect(app.notices).toHaveText([/Imported 1 game/, /Linked/]);
});

test("the QR code is a single-use link that has no key and asks before linking, and a mistyped code is caught", async ({ app, page, newDevice }) => {
  await app.open("/history");
  await app.import([sampleGame()]);
  await app.waitForSync();
  const code = await showCode(app);
  await page.evaluate(readFileSync(fileURLToPath(import.meta.resolve("jsqr")), "utf8"));
  const scanned = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return window.jsQR(canvas.getImageData(0, 0, image.width, image.height).data, image.width, image.height).data;
  }, [...(await page.getByRole("img", { name: "QR code" }).screenshot())]);

  const phone = await newDevice("", scanned);
  await expect(phone.page).toHaveURL(`${app.url}/history`);
  await phone.button("Link this device").click();
  await phone.expectGameCount(1);
  expect(scanned).not.toContain(await app.playerKey());
  const thirdDevice = await newDevice("", scanned);
  await thirdDevice.button("Link this device").click();
  await expect(thirdDevice.page.getByText("expired or been used")).toBeVisible();

  await page.getByLabel("enter the code").pressSequentially((code[0] === "1" ? "2" : "1") + code.slice(1));
  await app.button("Link").click();
  await expect(page.getByText("That code has a typo")).toBeVisible();
});

test("the chosen opponent syncs to another device, but doesn't change a game in progress", async ({ app, newDevice, server }) => {
  const phone = await newDevice();
  await app.open("/history");
  await linkDevices(app, phone);
  const player = new Player(server, await app.playerKey());
  const choose = async (seat) => {
    await app.opponent.selectOption(seat);
    await expect.poll(async () => (await player.call("get_opponent")).body).toBe(seat);
  };
  await app.link("Play").click();
  await choose("easy");
  await phone.open();
  await expect(phone.opponent).toHaveValue("easy");

  await phone.play("4");
  await choose("hard");
  await phone.reload();
  await phone.page.waitForFunction(() => localStorage.getItem("fourfall.preferences").includes("hard"));
  await expect(phone.opponent).toHaveValue("easy");
  await phone.button("New game").click();
  await expect(phone.opponent).toHaveValue("hard");
  await expect(phone.notices.filter({ hasText: /now playing Minimax Hard/ })).toBeVisible();
});

test("switching opponent doesn't wait for the server, and a slow response doesn't revert it", async ({ game, page, server }) => {
  await game.opponent.selectOption("easy");
  await page.waitForResponse(/upload_changes/);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/list_changes/, (route) => held.then(() => route.continue()));
  await Promise.all([page.waitForRequest(/list_changes/), game.reload()]);
  await game.opponent.selectOption("hard");
  await expect(page.getByText("five discs ahead")).toBeVisible();
  release();
  const player = new Player(server, await game.playerKey());
  await expect.poll(async () => (await player.call("get_opponent")).body).toBe("hard");
  await expect(game.opponent).toHaveValue("hard");
});

test("after an erasure, a linked device asks before uploading again", async ({ app, page, newDevice, server }) => {
  const phone = await newDevice();
  await app.open("/history");
  await app.import([sampleGame()]);
  await app.waitForSync();
  await linkDevices(app, phone);
  await app.button("Settings").click();
  await app.button("Delete my data from the server").click();
  await app.button("Yes, delete it").click();
  await expect(page.getByText("has been deleted from the server")).toBeVisible();
  await expect(page.getByLabel("Keep games in this browser only")).toBeChecked();

  await phone.open();
  await expect(phone.notices).toHaveText([/no longer on the server/]);
  await phone.play("4536");
  await phone.link("History").click();
  await phone.expectGameCount(2);
  expect((await new Player(server, await app.playerKey()).call("list_changes")).body.epoch).toBe(null);
  await phone.button("Upload again").click();
  await expect.poll(() => gamesOnServer(server, app)).toHaveLength(2);
});

test("in browser-only mode, only that setting is sent until the player turns it off", async ({ game, page, server }) => {
  const calls = watchCalls(page);
  await game.button("Settings").click();
  await page.getByLabel("Keep games in this browser only").check();
  await game.button("Close").click();
  await game.startTwoPlayerGame("1212121");
  await game.open("/history");
  await game.expectGameCount(1);
  expect(new Set(calls.map((call) => call.url() + call.postData()))).toEqual(new Set([`${server.url}/api/set_recovery{"player":null,"browser_only":true}`]));
  await game.button("Settings").click();
  await page.getByLabel("Keep games in this browser only").uncheck();
  await game.waitForSync();
  expect(await gamesOnServer(server, game)).toEqual(["1212121"]);
});

test("games that the server lost by restoring a backup are uploaded again", async ({ app, server, database, expectedErrors }) => {
  expectedErrors.push(START_OVER);
  const file = database.replace("sqlite:", "");
  const copyWhileStopped = async (from, to) => {
    await server.stop();
    copyFileSync(from, to);
    await server.start();
  };
  await app.open("/history");
  await app.import([sampleGame(0)]);
  await app.waitForSync();
  const key = await app.playerKey();
  await app.page.goto("about:blank");
  await copyWhileStopped(file, `${file}.backup`);
  await app.open("/history");
  await app.import([sampleGame(1)]);
  await expect.poll(async () => JSON.parse((await app.readObjectStore("documents")).account).place).toBe(2);
  await app.page.goto("about:blank");
  await copyWhileStopped(`${file}.backup`, file);
  // Meanwhile, another device has advanced the feed past this device's cursor.
  await new Player(server, key).call("upload_changes", { games: [sampleGame(2), sampleGame(3)] });
  await app.open("/history");
  await app.expectGameCount(4);
  await expect.poll(() => gamesOnServer(server, app)).toHaveLength(4);
});

test("a first sync of 10,000 games fits the default limits, and later syncs send only the changes", async ({ app, page, newDevice }) => {
  test.slow();
  await app.open("/history");
  await app.import(sampleGames(10_000));
  await app.waitForSync();
  const phone = await newDevice();
  // The page says "Linked." only after every game has downloaded.
  await linkDevices(app, phone, { timeout: 120_000 });
  await expect(phone.page.locator("#games")).toHaveText("10000 games");

  await phone.import([sampleGame(10_000)]);
  await phone.waitForSync();
  const calls = watchCalls(page);
  await app.reload();
  await app.expectGameCount(10_001);
  const sizes = await Promise.all(calls.map(async (call) => call.postData().length + ((await (await call.response())?.body())?.length ?? 0)));
  expect(Math.max(...sizes)).toBeLessThan(1000);
});
