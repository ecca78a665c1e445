// Two people at one screen.
import { expect, test } from "../support/fixtures.js";

const score = (app) => app.page.locator(".two-player-score");

async function startFromFriendsTab(app, { warned } = {}) {
  await app.open("/live");
  await app.button("Play on this screen").click();
  await app.button("Players").click();
  await app.page.getByLabel("Red’s name").fill("Ana");
  await app.page.getByLabel("Yellow’s name").fill("<b>Ben");
  if (warned) await app.page.getByLabel("Warn about threats").selectOption(warned);
  await app.button("Done").click();
}

test("the players have names, take turns going first, and keep a score by person", async ({ app }) => {
  await startFromFriendsTab(app);
  await expect(app.status).toContainText(/Ana.’s turn/);
  await expect(app.status).toHaveCSS("background-color", "rgb(221, 51, 39)");
  await app.play("1212121");
  await expect(app.status).toContainText(/Ana. wins!/);
  await app.button("Rematch").click();
  await expect(app.status).toContainText(/<b>Ben. goes first/);
  await expect(app.status).toHaveCSS("background-color", "rgb(255, 210, 63)");
  await app.play("1212121");
  await expect(score(app)).toHaveText("Ana 1 · <b>Ben 1 · Draws 0");

  // A new ending replaces the old one.
  await app.button("Undo").click();
  await app.play("32");
  await expect(score(app)).toHaveText("Ana 2 · <b>Ben 0 · Draws 0");
  await app.reload();
  await expect(score(app)).toHaveText("Ana 2 · <b>Ben 0 · Draws 0");

  await app.button("New game").click();
  await app.button("Players").click();
  await app.button("Reset the score").click();
  await app.button("Done").click();
  await expect(score(app)).toHaveText("Ana 0 · <b>Ben 0 · Draws 0");
  await expect(app.status).toContainText(/Ana. goes first/);
});

test("only the chosen player is warned of a threat", async ({ app, page }) => {
  const warning = page.locator(".threat-warning");
  await startFromFriendsTab(app, { warned: { label: "<b>Ben" } });
  await app.play("12121");
  await expect(warning).toHaveText(/Careful! .Ana. can make four in column 1\./);
  await expect(app.marks).toHaveClass(/threat red placed c1 r4/);
  await app.play("172");
  await app.expectMoves("12121172");
  await expect(warning).toBeEmpty();
  await expect(app.marks).toHaveCount(0);
});
