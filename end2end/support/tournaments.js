// Steps for a tournament: in the browser, and through the API for the players who need no page.
import { expect } from "@playwright/test";
import { Player } from "./api.js";
import { playMoves } from "./live-game.js";

/** Creates a tournament in the host's browser, and returns its id, code and path. */
export async function hostTournament(app, { name = "Friday cup", rounds, fair = false } = {}) {
  await app.open("/live");
  await app.link("Host a tournament").click();
  await app.page.getByLabel("Tournament name").fill(name);
  if (rounds) await app.page.getByLabel("Rounds").selectOption(String(rounds));
  if (fair) await app.page.getByLabel("Start from a fair opening").check();
  await app.button("Create the tournament").click();
  const code = await app.page.locator(".tournament-invite .join-code").textContent();
  const id = new URL(app.page.url()).hash.slice(1);
  return { id, code, path: `/tournament#${id}` };
}

/** Gives a name on a tournament's page, and waits to be in the standings. */
export async function enter(app, name) {
  await app.page.getByLabel("Your name").fill(name);
  await app.button("Join").click();
  await expect(app.page.locator("tr.own")).toBeVisible();
  return app;
}

/** Enters one player through the API for each name, and returns them by name. */
export async function enterByApi(server, code, names) {
  const players = {};
  for (const name of names) {
    players[name] = new Player(server);
    expect((await players[name].call("join_tournament", { code, name })).status).toBe(200);
  }
  return players;
}

/** Waits until two pages are in the same game, and returns them as Red and Yellow. */
export async function byColor(pair) {
  await Promise.all(pair.map((app) => expect(app.page.locator(".player").first()).toContainText("You")));
  const isRed = (await pair[0].page.locator(".player").first().getAttribute("data-side")) === "red";
  return isRed ? pair : pair.toReversed();
}

/** Plays a game between two pages that Red wins, and returns them as winner and loser. */
export async function redWins(pair) {
  const players = await byColor(pair);
  await playMoves(players, "1212121");
  return players;
}

/** The names in a page's standings, best first. */
export const standingNames = (app) => app.page.locator(".tournament-standings tbody bdi");
