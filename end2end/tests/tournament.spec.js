// Tournaments and join codes, with a real browser for the host, the players and the projector.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { Player } from "../support/api.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { GamePage } from "../support/game-page.js";
import { invite, joinGame, playMoves } from "../support/live-game.js";
import { EventStream } from "../support/rooms.js";
import { runSql } from "../support/sql.js";
import { byColor, enter, enterByApi, hostTournament, redWins, standingNames } from "../support/tournaments.js";

async function typeCode(app, code) {
  await app.page.getByLabel("Code").fill(code);
  await app.page.keyboard.press("Enter");
  return app;
}

/** Restarts the server with its cluster clock moved on. */
async function skip(server, database, milliseconds) {
  await server.stop("SIGKILL");
  runSql(database, `UPDATE referee SET elapsed = elapsed + ${milliseconds}`);
  await server.start();
}

test("a class joins by code and by link, plays to a podium, and gets its games and a CSV", async ({ app: host, newDevice }) => {
  const { code, path } = await hostTournament(host, { name: "<b>7B</b> cup", rounds: 2 });
  await expect(host.page.getByText("Allow about 15 minutes.")).toBeVisible();
  await expect(host.button("Start the tournament")).toBeDisabled();
  const projector = await newDevice(`${path}/projector`);
  await expect(projector.page.locator(".projector")).toContainText(code);
  const first = await typeCode(await newDevice("/join"), code.toLowerCase());
  await expect(first.page.getByLabel("Your name")).toBeFocused();
  await enter(first, "=<img src=x>");
  const second = await enter(await newDevice(path), "=<img src=x>");
  await expect(second.status).toContainText("(2)");
  await expect(projector.page.locator(".projector-names li")).toHaveText(["=<img src=x> (2)", "=<img src=x>"]);
  await expect(projector.page.getByRole("heading", { level: 2 })).toHaveText("<b>7B</b> cup");

  await host.button("Start the tournament").click();
  const [winner, loser] = await byColor([first, second]);
  await expect(winner.page.locator(".prompt")).toContainText("or you forfeit");
  await expect(winner.button("Call off")).toHaveCount(0);
  await playMoves([winner, loser], "1212");
  await expect(projector.page.locator(".projector-boards .discs .disc")).toHaveCount(4);
  await host.page.getByRole("link", { name: "Watch" }).click();
  await playMoves([winner, loser], "121");
  await host.expectMoves("1212121");
  await host.link("Back to the standings").click();
  await expect(winner.button("Rematch")).toHaveCount(0);

  // Both go back to the standings by themselves. One then wanders off, and reloads there.
  await expect(winner.status).toContainText("You beat", { timeout: 15_000 });
  await host.button("Pause").click();
  await expect(winner.page.getByRole("timer")).toHaveText("The host has paused the tournament.");
  await loser.link("Review").click();
  await loser.expectMoves(/^12/);
  await loser.reload();
  await host.button("Start the next round now").click();
  expect(await byColor([winner, loser])).toEqual([loser, winner]);
  await playMoves([loser, winner], "12123252");

  for (const app of [host, projector]) await expect(app.page.locator(".podium [data-place='1']")).toContainText("Points: 2");
  const download = host.page.waitForEvent("download");
  await host.button("Download the results (CSV)").click();
  const rows = readFileSync(await (await download).path(), "utf8").split("\r\n");
  expect(rows[1]).toMatch(/^1,'=<img src=x>.*,2,0,0,2,'=<img.*,red,win,a1 b1 a2 b2 a3 b3 a4,.*,yellow,win,/);
  await winner.open("/history");
  await expect(winner.historyEntries).toHaveCount(2);
  await expect(winner.page.locator(".rating-chart")).toHaveCount(0);
});

test("the host renames and removes players, closes entry, plays too, and ends early", async ({ app: host, server, newDevice }) => {
  const { code, path } = await hostTournament(host);
  const [rude, ann] = [await enter(await newDevice(path), "Rude"), await enter(await newDevice(path), "Ann")];
  await enterByApi(server, code, ["Typo"]);
  await host.page.getByRole("button", { name: /remove .Typo/ }).click();
  await host.page.getByRole("textbox", { name: "Name" }).fill("Bob");
  await host.button("Rename").click();
  await host.page.getByRole("button", { name: /remove .Rude/ }).click();
  await host.button("Remove").click();
  await host.button("Yes, remove them").click();
  await expect(standingNames(ann)).toHaveText(["Ann", "Bob"]);
  await expect(rude.status).toContainText("The host has removed you");
  await expect(rude.button("Join")).toHaveCount(0);

  await host.button("Play too").click();
  await enter(host, "Teacher");
  await enterByApi(server, code, ["Cat"]);
  await host.page.getByLabel("Let new players join").uncheck();
  await expect((await newDevice(path)).status).toContainText("isn’t taking new players");
  await host.button("Start the tournament").click();
  await expect(ann.board).toBeVisible();
  await host.link("Standings").click();
  await expect(host.link("Go to the game")).toBeVisible();
  await host.button("End the tournament").click();
  await host.button("Yes, end it").click();
  await expect(ann.status).toContainText("The host stopped this game.");
  await expect(host.status).toContainText("The tournament is over");
  await host.open("/tournament");
  await expect(host.page.getByRole("link", { name: "Friday cup Finished" })).toBeVisible();
});

test("with the host gone, a no-show forfeits, comes back, and a latecomer plays the next round", async ({ app: host, server, database, newDevice }) => {
  const { path } = await hostTournament(host);
  const pair = [await enter(await newDevice(path), "Ann"), await enter(await newDevice(path), "Bob")];
  await host.button("Start the tournament").click();
  await host.page.close();
  const [present, absent] = await byColor(pair);
  await playMoves([present, absent], "4");
  await absent.page.goto("about:blank");
  await skip(server, database, 60_000);
  await expect(present.status).toContainText("didn’t turn up");
  await expect(present.page.getByRole("timer").filter({ hasText: "needs two players" })).toBeVisible({ timeout: 15_000 });

  const late = await enter(await newDevice(path), "Cat");
  await expect(late.status).toContainText("You’ll play in the next round.");
  await expect(late.page.getByRole("timer")).toContainText("The next round starts in");
  await skip(server, database, 30_000);
  await byColor([present, late]);
  await absent.open(path);
  await expect(absent.status).toContainText("You’re sitting out");
  await absent.button("I’m back").click();
  await expect(absent.status).toContainText("You’ll play in the next round.");
});

test("a player who is offline, on another tournament's page or reloading gets their game", async ({ app: host, server, newDevice }) => {
  const { path } = await hostTournament(host, { rounds: 1, fair: true });
  const pair = [await enter(await newDevice(path), "Ann"), await enter(await newDevice(path), "Bob")];
  const other = (await new Player(server).call("create_tournament", { name: "Another cup" })).body;
  await pair[1].open(`/tournament#${other.tournament}`);
  await expect(pair[1].page.getByRole("heading", { name: "Another cup" })).toBeVisible();
  await pair[0].page.context().setOffline(true);
  await expect(pair[0].page.getByRole("timer")).toContainText("Connection lost");
  await host.button("Start the tournament").click();
  await expect(pair[1].board).toBeVisible();
  await pair[0].page.context().setOffline(false);
  const [red, yellow] = await byColor(pair);
  await expect(red.status).toContainText("The first four discs are a fair opening.");
  await playMoves([red, yellow], "4");
  await yellow.page.goto("about:blank");
  await yellow.open(path);
  await yellow.expectMoves(/^\d{4}4$/);
  await playMoves([red, yellow], "3");
});

test.describe("on PostgreSQL", () => {
  test.use({ engine: "postgres" });

  test("players on two servers finish a tournament while each server is killed in turn", async ({ app: host, server, startServer, newDevice, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    const other = await startServer();
    const { path } = await hostTournament(host, { rounds: 2 });
    const pair = [await enter(await newDevice(path), "Ann"), await enter(await newDevice(path, other.url), "Bob")];
    await other.stop("SIGKILL");
    await host.button("Start the tournament").click();
    await expect(pair[0].board).toBeVisible();
    await other.start();
    const [red, yellow] = await byColor(pair);
    await playMoves([red, yellow], "1212");
    await server.stop("SIGKILL");
    await server.start();
    await playMoves([red, yellow], "121");
    await host.button("Start the next round now").click();
    await Promise.all(pair.map((app) => app.expectMoves("")));
    await redWins(pair);
    await expect(host.page.locator(".podium [data-place='1'] bdi")).toHaveText(["Ann", "Bob"]);
  });
});

test("a player can join past a hundred watchers, and a host who plays gets from the projector to their game", async ({ app: host, server, context, newDevice }) => {
  await host.page.addInitScript(() => (navigator.wakeLock.request = async () => (window.isScreenKeptOn = true)));
  const { id, path } = await hostTournament(host);
  const watchers = Array.from({ length: 100 }, () => new EventStream(server, { tournament: id }));
  await Promise.all(watchers.map(({ status }) => status));
  const pupil = await enter(await newDevice(path), "Ann");
  watchers.forEach((watcher) => watcher.close());

  await host.button("Play too").click();
  await enter(host, "Teacher");
  await host.link("Projector view").click();
  await host.button("Start the tournament").click();
  const opened = context.waitForEvent("page");
  await host.link("Go to the game").click();
  await redWins([new GamePage(await opened, host.url), pupil]);
  await expect(host.page.locator(".projector-boards .discs .disc")).toHaveCount(7);
  expect(await host.page.evaluate(() => window.isScreenKeptOn)).toBe(true);
});

test("an invitation has a code and a fair opening, and a wrong code says why", async ({ app, newDevice }) => {
  await invite(app);
  await app.button("Options").click();
  await app.page.getByLabel("Start from a fair opening").check();
  await app.button("Done").click();
  const code = await app.page.locator(".invitation .join-code").textContent();
  const friend = await newDevice("/join");
  for (const [typed, message] of [["hello", "six characters"], ["ZZZ ZZZ", "doesn’t work"]]) {
    await typeCode(friend, typed);
    await expect(friend.page.getByRole("alert").filter({ hasText: message })).toBeVisible();
  }
  await typeCode(friend, code);
  await expect(friend.page.locator(".invitation")).toContainText("Fair opening");
  await joinGame(friend);
  await app.expectMoves(/^\d{4}$/);
  await playMoves([app, friend], "4");
});

test("with no database, both pages say that tournaments need a server", async ({ startServer, newDevice }) => {
  const { url } = await startServer("--no-database");
  for (const path of ["/tournament", `/tournament#${"0".repeat(32)}`, "/join"]) {
    await expect((await newDevice(path, url)).status).toContainText("need a server");
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`in ${colorScheme} mode, each screen of a class of thirty passes axe and fits a phone or a projector`, async ({ app, page, server }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { id, code, path } = await hostTournament(app, { name: "W".repeat(60), rounds: 2 });
    const players = await enterByApi(server, code, Array.from({ length: 30 }, (_, index) => `${"W".repeat(18)}${index}`));
    const host = new Player(server, await app.playerKey());
    const check = async (headline) => {
      for (const [screen, width, height] of [["", 320, 568], ["/projector", 1024, 768], ["/projector", 1920, 1080]]) {
        await page.setViewportSize({ width, height });
        await page.goto(app.url + path + screen);
        await expect(app.status).toContainText(headline);
        await expect(page.locator(screen ? ".projector" : ".tournament")).toBeVisible();
        if (width !== 1024) expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
        const overflow = await page.evaluate(() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]);
        expect(screen ? overflow : [overflow[0], 0], `${headline} at ${width}`).toEqual([0, 0]);
      }
    };
    await check("Waiting for players");
    const { pairings } = (await host.call("start_round", { tournament: id, round: 1 })).body;
    for (const { room, yellow } of pairings) await players[yellow].call("resign", { room });
    await host.call("pause_tournament", { tournament: id, paused: true });
    await check("Round 1 of 2");
    await expect(page.locator(".projector-boards li").last()).toBeInViewport({ ratio: 1 });
    await host.call("end_tournament", { tournament: id });
    await check("The tournament is over");
  });
}
