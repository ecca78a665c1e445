// Browser steps for a live game between two `GamePage`s. rooms.js does the same through the API.
import { expect } from "@playwright/test";

/** Creates an invitation from the play page, and returns its path. */
export async function invite(app, { color = "red", clock, name } = {}) {
  await app.open();
  await app.button("Invite").click();
  if (name) await app.page.getByLabel("Your name").fill(name);
  await app.button("Options").click();
  for (const [label, value] of [["Your colour", color], ["Clock", clock]]) {
    if (value) await app.page.getByLabel(label).selectOption(value);
  }
  await app.button("Done").click();
  await expect(app.status).toContainText(`You’re ${color}`);
  if (clock) await expect(app.page.locator(".invitation")).toContainText(" min + ");
  return pathOf(app);
}

export const pathOf = (app) => app.page.url().slice(app.url.length);

export async function joinGame(app, name) {
  if (name) await app.page.getByLabel("Your name").fill(name);
  await app.button("Join").click();
  await expect(app.status).toContainText("turn");
  return app;
}

/**
 * Plays the columns in turn from the position on Red's board, and waits for both boards to update.
 */
export async function playMoves([red, yellow], columns) {
  let moves = await red.moves();
  for (const column of columns) {
    const mover = [red, yellow][moves.length % 2];
    await expect(mover.status).toContainText("Your turn");
    await mover.column(column).click();
    moves += column;
    await Promise.all([red.expectMoves(moves), yellow.expectMoves(moves)]);
  }
}

export const playerCard = (app, side) => app.page.locator(`.player[data-side=${side}]`);

export async function secondsShown(app, side) {
  const [minutes, seconds] = (await playerCard(app, side).getByRole("timer").textContent()).split(":").map(Number);
  return minutes * 60 + seconds;
}
