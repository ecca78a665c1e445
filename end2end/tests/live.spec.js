// Live games between two browsers: invitations, moves, offers, notifications and layout.
import AxeBuilder from "@axe-core/playwright";
import { Player, sampleGame } from "../support/api.js";
import { expect, test } from "../support/fixtures.js";
import { playerCard, invite, joinGame, pathOf, playMoves } from "../support/live-game.js";
import { runSql } from "../support/sql.js";

const prompt = (app) => app.page.locator(".prompt p");
const gamesOnServer = async (app, server) => (await new Player(server, await app.playerKey()).call("list_games")).body.games;

test("two taps invite a friend, and the finished game has a result card, a review and an entry in both histories", async ({ app, page, context, server, newDevice }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => void (navigator.share = async ({ text }) => void (window.shared = text)));
  await app.open();
  await app.button("Invite").click();
  await app.button("Share the link").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toContain(page.url());
  expect(pathOf(app)).toMatch(/^\/live#[0-9a-f]{32}$/);
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await app.button("Copy link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  const friend = await newDevice(await invite(app, { name: "Ann", clock: "3+2" }));
  await expect(friend.status).toContainText(/You’re yellow\. You go second.*Ann.? invites you/);
  await expect(friend.page.locator(".invitation")).toContainText("3 min + 2 s");
  await joinGame(friend, "Bob");
  await expect(playerCard(app, "yellow")).toHaveText(/Bob.*3:00.*Connected/);
  await expect(page).toHaveTitle(/Your turn/);
  await expect(friend.page).toHaveTitle(/Play a friend/);
  for (const name of ["Hint", "Undo"]) await expect(app.button(name)).toHaveCount(0);

  await playMoves([app, friend], "1212121");
  await expect(app.result).toContainText("You win!");
  await expect(friend.result).toContainText(/Ann.? wins!/);
  await friend.link("Review this game").click();
  await expect(friend.verdict).toContainText(/you/i, { timeout: 60_000 });
  for (const [player, entry] of [[app, /You beat .?Bob/], [friend, /You lost to .?Ann/]]) {
    await player.link("History").click();
    await player.waitForSync();
    await expect(player.historyEntries).toHaveText([entry]);
    expect(await gamesOnServer(player, server)).toHaveLength(1);
    await expect(player.page.locator(".rating-chart")).toHaveCount(0);
  }
  await expect(friend.page.getByRole("row", { name: "Friends" }).getByRole("cell")).toHaveText(["0", "0", "1", "0 / 0"]);
});

test("opening a link takes no seat, and if two people press Join, the second becomes a spectator", async ({ app, request, server, newDevice }) => {
  const path = await invite(app);
  await request.get(server.url + path);
  const [first, second] = [await newDevice(path), await newDevice(path)];
  // Hold the second visitor's request until the first visitor is seated.
  let release;
  await second.page.route("**/join_room", async (route) => (await new Promise((resolve) => (release = resolve)), route.continue()));
  await second.button("Join").click();
  await expect(app.status).toContainText("Waiting for your friend");
  await joinGame(first);
  await expect.poll(() => release).toBeTruthy();
  release();
  await expect(second.notices).toHaveText(/That seat’s been taken/);
  await expect(prompt(second)).toHaveText("You’re watching this game.");
  await second.column(4).click({ force: true });
  await playMoves([app, first], "12");
  await second.expectMoves("12");
  await expect(second.status).toContainText("Red’s turn");
});

test("the inviter's second tab and linked device play as the same player", async ({ app, server, newDevice }) => {
  const path = await invite(app);
  const tab = await app.secondTab(path);
  await expect(tab.status).toContainText("Waiting for your friend");
  const friend = await newDevice(path);
  const friendsTab = await friend.secondTab(path);
  await joinGame(friend);

  const laptop = await newDevice();
  await laptop.enterLinkCode(await app.playerKey());
  await laptop.button("Close").click();
  await laptop.link("Play").click();
  await laptop.page.getByRole("group", { name: "Your open games" }).getByRole("link", { name: "Your turn" }).click();
  await laptop.expectMoves("");
  await playMoves([laptop, friendsTab], "12");
  await playMoves([tab, friend], "12");
  // Closing the tab that connected last must not mark the player as away.
  await laptop.page.close();
  await playMoves([app, friend], "121");
  await expect(playerCard(friend, "red")).toContainText("Connected");
  await expect(tab.result).toContainText("You win!");
  expect(await gamesOnServer(app, server)).toHaveLength(1);
});

test("pressing Invite again opens the waiting invitation, and the Friends tab can make another", async ({ app, page }) => {
  const path = await invite(app);
  expect(await invite(app)).toBe(path);
  await app.link("Friends").click();
  await expect(page.locator(".lobby li")).toHaveCount(1);
  await app.link("Invite someone else").click();
  await expect(app.status).toContainText("Waiting for your friend");
  expect(pathOf(app)).not.toBe(path);
});

test("a player who opens their game in another browser can link it and take their seat", async ({ app, newDevice }) => {
  const path = await invite(app);
  const friend = await joinGame(await newDevice(path));
  const laptop = await newDevice(path);
  await laptop.button("Is this your game?").click();
  await laptop.page.getByLabel("enter the code").fill(`${app.url}/history#link=${await app.playerKey()}`);
  await laptop.button("Link").click();
  await playMoves([laptop, friend], "44");
  await app.expectMoves("44");
});

test("a double click plays one move, and so do two tabs that move at the same time", async ({ app, newDevice, expectedErrors }) => {
  expectedErrors.push(/status of 409/);
  const path = await invite(app);
  const [friend, tab] = [await joinGame(await newDevice(path)), await app.secondTab(path)];
  await expect(app.status).toContainText("Your turn");
  await app.column(4).dblclick();
  await friend.expectMoves("4");
  await playMoves([friend, friend], "4");

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await tab.page.route("**/play_move", async (route) => (await held, route.continue()));
  await expect(tab.status).toContainText("Your turn");
  await tab.column(1).click();
  await tab.expectMoves("441");
  await app.column(7).click();
  release();
  for (const player of [app, friend]) await player.expectMoves(/^44[17]$/);
  const loser = (await friend.moves()) === "447" ? tab : app;
  await expect(loser.notices).toHaveText(/Your move didn’t count/);
  for (const player of [app, tab]) await player.expectMoves(await friend.moves());
});

test("the score carries through a draw, a resignation and a rematch that is accepted while one player is offline", async ({ app, context, newDevice, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  const friend = await joinGame(await newDevice(await invite(app, { clock: "5+3" })), "Bob");
  await playMoves([app, friend], "44");
  await app.button("Offer draw").click();
  await friend.button("Decline").click();
  await expect(app.notices).toHaveText(/Your draw offer was declined/);
  await expect(prompt(app)).toBeEmpty();
  await expect(app.button("Offer draw")).toBeDisabled();
  await friend.button("Offer draw").click();
  await app.button("Accept").click();
  await expect(friend.result).toContainText("It’s a draw.");

  await app.button("Rematch").click();
  await expect(prompt(app)).toContainText("to accept the rematch");
  await context.setOffline(true);
  await friend.button("Accept rematch").click();
  await friend.expectMoves("");
  await playMoves([friend, friend], "3");
  await context.setOffline(false);
  await app.expectMoves("3");
  await expect(playerCard(app, "yellow")).toHaveText(/You.*5:00/);
  await playMoves([friend, app], "3");
  await friend.button("Resign").click();
  await friend.button("Yes, resign").click();
  await expect(app.result).toContainText(/Bob.? resigned.*You win!.*You 1 · .?Bob.? 0 · Draws 1/);
  await app.link("History").click();
  await expect(app.historyEntries).toHaveText([/As yellow.*Red resigned/, /As red.*draw agreed/]);
  for (const [nth, ending] of [/Bob.? resigned\./, "The players agreed to a draw."].entries()) {
    await app.link("Review").nth(nth).click();
    await app.reload();
    await expect(app.verdict).toContainText(ending);
    await expect(app.verdict).not.toContainText("No mistakes so far");
    await app.open("/history");
  }
});

test("a friend who joins while the options are changing is told of the change, and still gets the inviter's name", async ({ app, page, newDevice }) => {
  const friend = await newDevice(await invite(app));
  let release;
  await friend.page.route("**/join_room", async (route) => (await new Promise((resolve) => (release = resolve)), route.continue()));
  await friend.page.getByLabel("Your name").press("Enter");
  await expect.poll(() => release).toBeTruthy();
  await app.button("Options").click();
  await page.getByLabel("Clock").selectOption("1+1");
  await expect(playerCard(app, "red")).toContainText("1:00");
  await app.button("Done").click();
  await page.getByLabel("Your name").fill("Ann");
  release();
  await expect(friend.notices).toHaveText(/changed just as you joined/);
  await expect(page.locator(".invitation")).toContainText("Your friend has joined.");
  await page.keyboard.type("a1");
  await page.keyboard.press("Enter");
  await expect(playerCard(friend, "red")).toContainText("Anna1");
  await expect(page.locator(".invitation")).toBeHidden();
  await app.expectMoves("");
});

test("pressing Enter in the inviter's name field sends the name once", async ({ app, page }) => {
  await invite(app);
  const sent = [];
  page.on("request", (request) => request.url().endsWith("set_terms") && sent.push(request.postDataJSON().name));
  await page.getByLabel("Your name").pressSequentially("Ann");
  await Promise.all([page.waitForResponse(/set_terms/), page.keyboard.press("Enter")]);
  await expect(page.locator(".prompt button").first()).toBeFocused();
  expect(sent).toEqual(["Ann"]);
});

test("a single poll covers all the rooms that the player has navigated away from", async ({ app, page, newDevice }) => {
  const first = await invite(app);
  for (let extraRooms = 0; extraRooms < 2; extraRooms++) {
    await app.link("Friends").click();
    await app.link("Invite someone else").click();
    await expect(app.button("Options")).toBeVisible();
  }
  await app.link("Friends").click();
  await expect(page.locator(".lobby li")).toHaveCount(3);
  await app.openFromMore("Guide");
  await expect(page.getByRole("article")).toContainText("Questions");
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push([request.url().split("/").pop(), Date.now()]));
  await joinGame(await newDevice(first), "Bob");
  await expect(app.notices).toHaveText(/Bob.? is waiting for your move/);
  const pollTimes = () => calls.filter(([name]) => /_rooms?$/.test(name)).map(([, time]) => time);
  await expect.poll(() => pollTimes().length).toBeGreaterThanOrEqual(3);
  // With one poll per room, three calls would fall within a single polling interval.
  expect(pollTimes()[2] - pollTimes()[0]).toBeGreaterThan(5000);
  await app.button("Go to the game").click();
  await expect(page).toHaveURL(app.url + first);
});

test("a player on another page is notified of a rematch, and the focus moves on when a button disappears", async ({ app, page, newDevice }) => {
  const friend = await joinGame(await newDevice(await invite(app)), "Bob");
  await expect(friend.page.locator(".stage-board")).toBeFocused();
  await playMoves([app, friend], "44");
  await app.button("Resign").press("Enter");
  await app.button("Yes, resign").press("Enter");
  await expect(app.result).toBeFocused();
  await app.link("Review this game").click();
  await friend.button("Rematch").click();
  await expect(app.notices).toHaveText(/Bob.? offers a rematch/);
  await app.button("Go to the game").click();
  await app.button("Decline").click();
  await expect(friend.notices).toHaveText(/The rematch is off/);

  await app.button("Rematch").click();
  await app.link("More").click();
  await friend.button("Accept rematch").click();
  await friend.expectMoves("");
  await playMoves([friend, friend], "4");
  await expect(app.notices).toHaveText(/Bob.? is waiting for your move/);
  await page.goBack();
  await app.expectMoves("4");
  await expect(app.notices).toHaveCount(0);
});

test("a friend who leaves is shown as away, and the game can be claimed after three days", async ({ app, server, database, newDevice, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  const friend = await joinGame(await newDevice(await invite(app)), "Bob");
  await playMoves([app, friend], "444");
  await friend.link("Play").click();
  await expect(friend.page.getByRole("group", { name: "Your open games" })).toHaveText(/A friend.*Your turn/);
  await friend.page.goto("about:blank");
  await expect(prompt(app)).toHaveText(/Bob.? is away. You can claim the game in 3 days./);
  await server.stop();
  runSql(database, `UPDATE referee SET elapsed = elapsed + ${3 * 86_400_000}`);
  await server.start();
  await app.button("Claim the game").click();
  await expect(app.result).toContainText(/Bob.? left the game/);
  await friend.open("/history");
  await expect(friend.historyEntries).toHaveText([/You lost to a friend.*Yellow left the game/]);
});

test("in browser-only mode, a game that ended while the player was away reaches the history but isn't stored on the server", async ({ app, server }) => {
  const room = (await invite(app)).split("#")[1];
  const friend = new Player(server);
  await friend.call("join_room", { room });
  await expect(app.status).toContainText("Your turn");
  await app.openFromMore("Guide");
  await app.button("Settings").click();
  await Promise.all([app.page.waitForResponse(/set_browser_only/), app.page.getByLabel("in this browser only").check()]);
  await friend.call("resign", { room });
  await app.open("/history");
  await expect(app.historyEntries).toHaveText([/You beat a friend/]);
  expect(await gamesOnServer(app, server)).toEqual([]);
});

test("a game that ends while the player is away stays listed until its result has been seen", async ({ app, page, server }) => {
  const room = (await invite(app)).split("#")[1];
  const [friend, list] = [new Player(server), page.getByRole("group", { name: "Your open games" })];
  await page.goto("about:blank");
  await friend.call("join_room", { room, name: "Bob" });
  await friend.call("offer_draw", { room });
  await app.open();
  await expect(list).toHaveText(/Bob.*Draw offered/);
  await friend.call("resign", { room });
  for (let visits = 0; visits < 2; visits++) {
    await app.reload();
    await expect(page.getByRole("link", { name: /Bob.*You won/ })).toBeVisible();
    await expect(app.notices).toHaveText([/Your game with .?Bob.? has ended/]);
  }
  await Promise.all([page.waitForResponse(/mark_seen/), app.button("See the result").click()]);
  await expect(app.result).toContainText(/Bob.? resigned/);
  await expect(app.button("Rematch")).toBeVisible();
  await expect(app.notices).toHaveCount(0);
  expect((await new Player(server, await app.playerKey()).call("list_rooms", { unseen: true })).body).toEqual([]);
});

test("changing the name on an earlier invitation keeps that invitation's clock", async ({ app, page, server }) => {
  const first = await invite(app, { color: "red", clock: "3+2" });
  await app.open("/live#another");
  await app.button("Options").click();
  await page.getByLabel("Clock").selectOption("10+5");
  await app.open(first);
  await page.getByLabel("Your name").fill("Ann");
  await app.button("Options").click();
  await expect(page.getByLabel("Clock")).toHaveValue("3+2");
  await expect.poll(async () => (await new Player(server).call("get_room", { room: first.split("#")[1] })).body).toMatchObject({ red: { name: "Ann" }, clock: { seconds: 180 } });
});

test("a link still opens with punctuation or other text stuck to its end", async ({ app, server }) => {
  const { room } = (await new Player(server).call("create_room", { color: "red" })).body;
  for (const suffix of ["。", "،", '"', "”", "。快来", ")."]) {
    await app.page.goto("about:blank");
    await app.open(`/live#${room}${suffix}`);
    await expect(app.button("Join")).toBeVisible();
  }
  await app.open("/history?pos=4453&ending=resigned&winner=red。");
  await expect(app.status).toContainText("Yellow resigned");
});

test("a link to a resigned game, copied from History, shows who resigned", async ({ app, page, context, newDevice }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("/history");
  await app.import([sampleGame(3, { moves: "4453", ending: "resigned", result: "yellow", venue: "link", side: "red" })]);
  await app.historyEntries.click();
  await app.button("Copy link").click();
  await expect(app.button("Copied")).toBeVisible();
  const recipient = await newDevice("", await page.evaluate(() => navigator.clipboard.readText()));
  await expect(recipient.status).toContainText(/Yellow won.*Red resigned/);
});

test("an invitation can be cancelled, and a link to an unknown room says that there is no game", async ({ app, newDevice, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  const friend = await newDevice(await invite(app));
  await app.link("Games").click();
  await app.page.getByRole("link", { name: "Not joined yet" }).click();
  await app.button("Cancel").click();
  await expect(friend.status).toContainText("This invitation was cancelled.");
  await expect(friend.button("Join")).toHaveCount(0);
  await app.link("Invite a friend").click();
  await expect(app.status).toContainText("Waiting for your friend");
  for (const fragment of ["0".repeat(32), "5f0c"]) {
    await app.open(`/live#${fragment}`);
    await expect(app.status).toContainText("There’s no game at this link");
  }
});

for (const [name, shown] of [["<b>x</b>", "<b>x</b>"], ["W".repeat(500), "W".repeat(20)], ["\u202eليلى الطويلة جدا", "ليلى الطويلة جدا"], ["=1+1", "=1+1"]]) {
  test(`the name ${shown} is shown as plain text, and breaks neither the layout nor the CSV export`, async ({ app, page, newDevice }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const friend = await joinGame(await newDevice(await invite(app)), name);
    await expect(playerCard(app, "yellow").locator("bdi")).toHaveText(shown);
    await playMoves([app, friend], "7121212");
    await friend.button("Offer draw").click();
    await expect(app.button("Accept")).toBeInViewport({ ratio: 1 });
    await playMoves([app, friend], "1");
    await expect(app.button("Rematch")).toBeInViewport({ ratio: 1 });
    const horizontalOverflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect(await horizontalOverflow()).toBe(0);
    await app.openFromMore("History");
    await expect(app.historyEntries).toContainText([shown]);
    expect(await horizontalOverflow()).toBe(0);
    expect((await app.export("CSV")).trim().split(",").at(-2)).toBe(shown.replace(/^=/, "'="));
  });
}

test("on a phone, each stage of a live game fits the screen, has 44 px targets and passes axe", async ({ app, page, server }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const checkScreen = async (button) => {
    await expect(app.button(button)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), button).toEqual([360, 640]);
    const sides = await page.locator("main :is(a, button, input):visible").evaluateAll((controls) => controls.flatMap((control) => [control.offsetWidth, control.offsetHeight]));
    expect(Math.min(...sides), button).toBeGreaterThanOrEqual(44);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  };
  await invite(app);
  await checkScreen("Share the link");
  const friend = new Player(server);
  const { room } = (await friend.call("create_room", { color: "yellow", name: "Bob", clock: { seconds: 600, increment: 0 } })).body;
  await app.open(`/live#${room}`);
  await checkScreen("Join");
  await joinGame(app);
  await friend.call("offer_draw", { room });
  await checkScreen("Accept");
  await friend.call("resign", { room });
  await checkScreen("Rematch");
  await app.link("Play").click();
  await app.button("New game").click();
  await expect(page.getByRole("link", { name: "Not joined yet" })).toBeVisible();
  await checkScreen("Invite");
});
