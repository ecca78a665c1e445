// Games by link: two friends play without a server, by sending a link after each move.
import { execFileSync } from "node:child_process";
import { startStaticHost } from "../support/static-host.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { joinGame, pathOf } from "../support/live-game.js";
import { BINARY } from "../support/server.js";

/** Plays a column, and returns the path of the link to send. */
async function playAndGetLink(app, column) {
  await expect(app.status).toContainText("Your turn");
  const moves = (await app.moves()) + column;
  await app.column(column).click();
  await expect(app.button("Share the link")).toBeVisible();
  await expect(app.page).toHaveURL(new RegExp(`moves=${moves}&`));
  return pathOf(app);
}

test("on a static host, a whole game can be played by link, and each player records it once", async ({ app, page, context, newDevice }, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  execFileSync(BINARY, ["export-site", info.outputPath("www/four"), "--base-path", "/four/"]);
  const host = await startStaticHost(info.outputPath("www"));
  app.url = `${host.url}/four`;
  await app.open();
  await app.button("Invite").click();
  await app.button("Name").click();
  await page.getByLabel("Your name").fill("A&n=n 100%");
  await app.button("Done").click();
  await playAndGetLink(app, 1);
  await app.link("Games").click();
  await page.getByRole("link", { name: "Link to send" }).click();
  await app.button("Copy link").click();
  await expect(app.button("Copied")).toBeVisible();
  const friend = await newDevice((await page.evaluate(() => navigator.clipboard.readText())).slice(app.url.length), app.url);
  await expect(friend.status).toContainText(/A&n=n 100%.? invites you/);
  await joinGame(friend, "Bob");

  for (const [index, column] of [..."212121"].entries()) {
    const [mover, receiver] = index % 2 ? [app, friend] : [friend, app];
    await receiver.open(await playAndGetLink(mover, column));
  }
  await expect(app.result).toContainText(/You win!.*last link to .?Bob/);
  await expect(app.button("Rematch")).toBeDisabled();
  await app.link("Games").click();
  await page.getByRole("link", { name: "Link to send" }).click();
  await app.button("Copy link").click();
  await expect(app.button("Rematch")).toBeEnabled();
  await expect(friend.result).toContainText("wins!");
  await friend.reload();
  await friend.button("Rematch").click();
  await app.open(await playAndGetLink(friend, 4));
  await expect(app.status).toContainText("You’re yellow");
  for (const [player, entry] of [[app, /You beat .?Bob/], [friend, /You lost to .?A&n=n 100%/]]) {
    await player.open("/history");
    await expect(player.historyEntries).toHaveText([entry]);
  }
  expect(host.missing).toEqual([]);
  host.stop();
});

test.describe(() => {
  test.use({ server: async ({ startServer }, use) => use(await startServer("--no-database")) });

  test("a link that conflicts with the saved game or is malformed is reported, and changes nothing", async ({ app, page, newDevice }) => {
    const calls = [];
    page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
    // Make the game's id contain "445", to check that the id isn't mistaken for the moves.
    await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(0x44).fill(0x54, 0, 1)));
    await app.open();
    await app.button("Invite").click();
    await app.button("Let my friend start").click();
    await expect(page).toHaveURL(/game=\w*445\w*&from=yellow/);
    const friend = await joinGame(await newDevice(pathOf(app)));
    const firstLink = await playAndGetLink(friend, 4);
    await app.open(firstLink);
    await friend.open(await playAndGetLink(app, 4));
    const [secondLink, replyLink] = [await playAndGetLink(friend, 5), pathOf(app)];

    for (const [link, expectedText] of [
      [secondLink.replace("moves=445", "moves=145"), /has different moves/],
      [secondLink.replace("moves=445", "moves=44556"), /skips some moves/],
      [firstLink, /from earlier in the game/],
    ]) {
      await app.open(link);
      await expect(app.notices).toHaveText([expectedText]);
      await app.expectMoves("44");
      await expect.poll(() => pathOf(app)).toBe(replyLink);
    }
    for (const [link, expectedText] of [[secondLink.slice(0, -6), /incomplete/], [secondLink.replace("moves=445", "moves=449"), /aren’t a legal game/], [`/live#${"0".repeat(32)}`, /can’t host those/]]) {
      await app.open(link);
      await expect(app.status).toHaveText(expectedText);
    }
    await app.open(secondLink);
    await app.expectMoves("445");
    await app.link("Play").click();
    await page.getByRole("link", { name: "Your turn" }).click();
    await app.button("Resign").click();
    await app.button("Yes, resign").click();
    await expect(page).toHaveURL(/resigned/);
    await friend.open(pathOf(app));
    await expect(friend.result).toContainText(/Your friend resigned.*You win!/);
    expect(calls).toEqual([]);
  });
});

test("a link still counts as unsent if the share sheet is cancelled", async ({ app, page, startServer }) => {
  app.url = (await startServer("--no-database")).url;
  await page.addInitScript(() => void (navigator.share = async () => window.isSent || Promise.reject(new DOMException("", "AbortError"))));
  await app.open("/live#invite");
  await playAndGetLink(app, 4);
  for (const state of ["Link to send", "Their turn"]) {
    await app.button("Share the link").click();
    await app.link("Games").click();
    await page.getByRole("link", { name: state }).click();
    await page.evaluate(() => (window.isSent = true));
  }
});

test("when the server is unreachable, Invite offers a game by link", async ({ app, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await app.open();
  await app.waitForOfflineReady();
  await server.stop();
  await app.button("Invite").click();
  await app.button("Play by link instead").click();
  expect(await playAndGetLink(app, 4)).toMatch(/^\/live#game=/);
});

test("the result card of a game by link says that games are copied to the server", async ({ app, page, server, newDevice, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  await app.waitForOfflineReady();
  await server.stop();
  await app.button("Invite").click();
  await app.button("Play by link instead").click();
  await server.start();
  const friend = await joinGame(await newDevice(await playAndGetLink(app, 1)));
  for (const [index, column] of [..."212121"].entries()) {
    const [mover, receiver] = index % 2 ? [app, friend] : [friend, app];
    await receiver.open(await playAndGetLink(mover, column));
  }
  await expect(app.result).toContainText("Games are copied to the server.");
  await expect(app.button("Copy link")).toBeInViewport({ ratio: 0.99 });
});
