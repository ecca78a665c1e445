// The opponents' expressions and chat, and trophies.
import { expect, test } from "../support/fixtures.js";
import { invite } from "../support/live-game.js";

const bar = (app) => app.page.locator(".opponent-bar");
const chat = (app) => app.page.locator(".chat");

test("an opponent thinks, reacts to a block, says so once, and takes its loss", async ({ app, page }) => {
  await page.clock.install();
  await app.openSavedGame("1414", "classic");
  await expect(chat(app)).toBeHidden();
  await app.pauseClock();
  await app.column(1).click();
  await expect(bar(app)).toHaveAttribute("data-expression", "thinking");
  await page.clock.resume();
  await app.expectMoves("141411");
  await expect(bar(app)).toHaveAttribute("data-expression", "pleased");
  await expect(bar(app).locator(".face")).toHaveCSS("background-image", /expressions\.svg/);
  await expect(chat(app)).toHaveText(/Rule two: block|Saw that one/);
  await expect(bar(app).locator("[aria-live]")).toContainText("Classic says:");
  await app.play("7");
  await expect(chat(app)).toBeHidden();

  await app.beat("level-1");
  await expect(bar(app)).toHaveAttribute("data-expression", "lost");
  await expect(chat(app)).toHaveText(/so good at this|Again, again/);
});

test("the chat can be turned off, and nothing moves with reduced motion", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.loseTo("hard");
  await expect(chat(app)).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await app.button("Settings").click();
  await page.getByLabel("chat").uncheck();
  await app.button("Close").click();
  await expect(chat(app)).toBeHidden();
  await expect(bar(app).locator("[aria-live]")).toBeEmpty();
});

test("the opponent answers “Why that move?” in a sentence, with the lab one tap further", async ({ game, page }) => {
  await game.play("4");
  await game.button("Why that move?").click();
  await expect(page.getByText("Nothing to win or block, so I played nearest the centre.")).toBeFocused();
  await game.play("3");
  await expect(game.link("See it in the lab")).toBeHidden();
  await game.button("Why that move?").click();
  await game.link("See it in the lab").click();
  await expect(page).toHaveURL(/minimax\?pos=443&.*opponent=classic/);
});

test("the answer has the row to itself, even with an open invitation", async ({ app, page }) => {
  await invite(app);
  await app.open();
  await app.play("4");
  await expect(page.locator(".open-games")).toBeVisible();
  await app.button("Why that move?").click();
  await expect(page.locator(".open-games")).toBeHidden();
});

test("only a first unaided win earns a trophy, and beating Perfect gets the biggest one", async ({ app, page }) => {
  const [moment, card] = [page.locator(".trophy-moment"), page.locator(".trophy-card")];
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.beat("level-1");
  await expect(card).toHaveText("Bronze trophy! Your first win against Pip.");
  const bronze = await card.boundingBox();
  await expect(card).toBeHidden();
  await app.beat("level-1");
  await expect(moment).toHaveCount(0);

  await app.openSavedGame("112233", "perfect");
  await app.button("Hint").click();
  await app.play("4");
  await expect(app.result).toContainText("You had some help, so this game isn’t rated.");
  await expect(moment).toHaveCount(0);
  await app.beat("perfect");
  await expect(card).toContainText("Diamond trophy!");
  expect((await card.boundingBox()).height).toBeGreaterThan(1.4 * bronze.height);
  // The celebration doesn't block the buttons under it.
  await app.button("Ladder").click();
  await expect(page.locator(".beaten strong")).toHaveText(["Pip", "Perfect"]);
  await expect(page.getByText("Trophies: 2 of 15")).toBeVisible();
});
