// Live games with lost connections, buffering proxies, server restarts and wrong device clocks.
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { playerCard, invite, joinGame, playMoves, secondsShown } from "../support/live-game.js";
import { startProxy } from "../support/proxy.js";
import { Player } from "../support/api.js";
import { runSql } from "../support/sql.js";

test.beforeEach(({ expectedErrors }) => void expectedErrors.push(NETWORK_FAILURE));

/** Waits until Red's clock on the page is within 1.5 s of the server's. */
async function expectClockMatchesServer(app, server, path) {
  const gap = async () => {
    const { red } = (await new Player(server).call("get_room", { room: path.split("#")[1] })).body;
    return Math.abs((await secondsShown(app, "red")) - red.time_left / 1000);
  };
  await expect.poll(gap).toBeLessThan(1.5);
}

test("a reload, a sleeping phone and a wrong device clock don't affect the player's seat or game clock", async ({ app, page, server, newDevice }) => {
  await page.clock.install({ time: Date.now() + 46_000 });
  const path = await invite(app, { clock: "10+5" });
  const friend = await joinGame(await newDevice(path));
  await playMoves([app, friend], "44");
  await expectClockMatchesServer(app, server, path);
  await app.reload();
  await playMoves([app, friend], "5");

  // Pause the timers, as in a hidden tab, while the friend moves and Red's clock runs.
  await page.clock.pauseAt(Date.now() + 400_000);
  await playMoves([friend, friend], "3");
  await expect.poll(() => secondsShown(friend, "red")).toBeLessThan(598);
  await page.clock.resume();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await app.expectMoves("4453");
  await expectClockMatchesServer(app, server, path);
  await playMoves([app, friend], "2");
});

test("a screen reader is told when the player's own time is nearly up", async ({ app, page, newDevice }) => {
  await page.clock.install();
  const friend = await joinGame(await newDevice(await invite(app, { clock: "3+2" })));
  await playMoves([app, friend], "44");
  const warning = page.locator("[aria-live=assertive]", { hasText: "nearly up" });
  await expect(warning).toHaveCount(0);
  await page.clock.fastForward(175_000);
  await expect(warning).toHaveCount(1);
});

test("the opponent's move and the correct clock appear when the connection returns", async ({ app, context, server, newDevice }) => {
  const path = await invite(app, { clock: "3+2" });
  const friend = await joinGame(await newDevice(path));
  await playMoves([app, friend], "445");
  await context.setOffline(true);
  await expect(app.status).toContainText("Connection lost");
  await playMoves([friend, friend], "3");
  await expect(playerCard(friend, "red")).toContainText("Away");
  await app.expectMoves("445");
  await context.setOffline(false);
  await app.expectMoves("4453");
  await expectClockMatchesServer(app, server, path);
  await expect(playerCard(friend, "red")).toContainText("Connected");
});

test("a move shows at once, stays pending until the server confirms it, and counts once despite retries", async ({ app, page, newDevice }) => {
  const friend = await joinGame(await newDevice(await invite(app)));
  await playMoves([app, friend], "1212");
  await page.route("**/play_move", (route) => route.fulfill({ status: 403, json: { code: "no_seat", message: "" } }), { times: 1 });
  await expect(app.status).toContainText("Your turn");
  await app.column(7).click();
  await expect(app.notices).toHaveText(/Your move didn’t count/);
  await app.expectMoves("1212");
  await playMoves([app, friend], "12");

  await page.route("**/play_move", (route) => route.abort());
  await expect(app.status).toContainText("Your turn");
  await app.column(1).click();
  await app.expectMoves("1212121");
  await expect(app.status).toContainText("hasn’t gone through yet");
  await expect(app.result.or(app.board.locator(".winning"))).toHaveCount(0);
  await friend.expectMoves("121212");

  // This time the move reaches the server, but its response and the event stream are both lost.
  await page.route("**/watch_room", (route) => route.abort());
  await page.evaluate(() => dispatchEvent(new Event("online")));
  let sent = 0;
  await page.route("**/play_move", async (route) => (++sent < 3 ? route.fetch().then(() => route.abort()) : route.continue()));
  await expect(app.result).toContainText("You win!");
  await friend.expectMoves("1212121");
  await app.link("History").click();
  await app.expectGameCount(1);
});

for (const [where, path] of [["its room", undefined], ["the play page", "/"]]) {
  test(`a move made offline survives a reload, and is sent from ${where}`, async ({ app, page, context, newDevice }) => {
    const friend = await joinGame(await newDevice(await invite(app)));
    await app.waitForOfflineReady();
    await expect(app.status).toContainText("Your turn");
    await context.setOffline(true);
    await app.column(4).click();
    await expect(app.status).toContainText("hasn’t gone through yet");
    await (path ? app.open(path) : page.reload());
    await context.setOffline(false);
    await friend.expectMoves("4");
  });
}

test("while the server is down, the on-screen clock pauses", async ({ app, page, server, newDevice }) => {
  await page.clock.install();
  await playMoves([app, await joinGame(await newDevice(await invite(app, { clock: "3+2" })))], "44");
  await server.stop();
  await expect(app.status).toContainText("The clocks may be out of date");
  const shown = await secondsShown(app, "red");
  await page.clock.runFor(20_000);
  expect(await secondsShown(app, "red")).toBe(shown);
});

test("the page follows a room that is rolled back in the database, as in a failover", async ({ app, database, newDevice }) => {
  const friend = await joinGame(await newDevice(await invite(app)));
  await playMoves([app, friend], "44");
  runSql(database, "CREATE TABLE earlier AS SELECT revision, state FROM rooms");
  await playMoves([app, friend], "53");
  runSql(database, "UPDATE rooms SET (revision, state) = (SELECT * FROM earlier)");
  await Promise.all([app.expectMoves("44"), friend.expectMoves("44")]);
  await playMoves([app, friend], "12");
});

test("behind a buffering proxy, moves arrive promptly, even after a long think", async ({ app, server, newDevice }) => {
  let longestPoll = 0;
  const proxy = await startProxy(server.url, async (request, forward) => {
    const [startedAt, isLongPoll] = [Date.now(), request.path.endsWith("watch_room") && JSON.parse(request.body).once];
    const response = await forward(request);
    if (isLongPoll) longestPoll = Math.max(longestPoll, Date.now() - startedAt);
    return response;
  });
  app.url = proxy.url;
  const friend = await joinGame(await newDevice(await invite(app), proxy.url));
  await playMoves([app, friend], "44");
  // Even with no move, the server ends a long poll well before a proxy's idle timeout.
  await expect.poll(() => longestPoll, { timeout: 30_000 }).toBeGreaterThan(9000);
  await expect(playerCard(friend, "red")).toContainText("Connected");
  await app.column(5).click();
  await expect(friend.board).toHaveAttribute("data-moves", "445", { timeout: 5000 });
  proxy.stop();
});

test("a game continues through a killed server and an upgrade, and a move made during the outage arrives", async ({ app, server, newDevice }) => {
  const friend = await joinGame(await newDevice(await invite(app, { clock: "1+1" })));
  await playMoves([app, friend], "44");
  await expect(app.status).toContainText("Your turn");
  await server.stop("SIGKILL");
  await expect(friend.status).toContainText("Connection lost");
  await app.column(5).click();
  await server.start();
  await friend.expectMoves("445");
  await server.stop();
  server.args.push("--forget-after", "30");
  await server.start();
  await playMoves([app, friend], "36");
});

test("with seven tabs open over HTTP/1.1, moves go through, and every tab sees them", async ({ app, newDevice }) => {
  const path = await invite(app);
  const [friend, tabs] = [await joinGame(await newDevice(path)), [app]];
  while (tabs.length < 7) tabs.push(await app.secondTab(path));
  await playMoves([app, friend], "44");
  await playMoves([tabs[6], friend], "53");
  for (const tab of tabs) await tab.expectMoves("4453");
});

test("a client at its stream limit can still play", async ({ app, server, newDevice }) => {
  await server.restartWith("--max-streams", "1");
  const friend = await joinGame(await newDevice(await invite(app)));
  await playMoves([app, friend], "4453");
});
