// Saving the game in progress in localStorage: reloads, several tabs, and storage failures.
import { expect, readFixture, test } from "../support/fixtures.js";

test("the game and its redo list survive a reload, and are never sent to the server", async ({ game, context }) => {
  const sent = [];
  context.on("request", (request) => (request.method() !== "GET" || request.url().includes("?")) && sent.push(`${request.url()} ${request.postData()}`));
  await game.play("12");
  await game.button("Undo").click();
  await game.reload();
  await game.expectMoves("14");
  await game.button("Redo").click();
  await game.expectMoves("1424");
  expect(sent.filter((request) => !request.endsWith("/api/recover_player {}"))).toEqual([]);
});

test("the saved game survives pageshow, storage and online events during start-up", async ({ game, page }) => {
  await game.play("12");
  await page.addInitScript(() => {
    const listen = window.addEventListener;
    window.addEventListener = (type, ...rest) => {
      listen(type, ...rest);
      if (["pageshow", "storage", "online"].includes(type)) queueMicrotask(() => dispatchEvent(new Event(type)));
    };
  });
  await game.reload();
  await game.expectMoves("1424");
});

test("a game and preferences saved in format 1 still load", async ({ game, page }) => {
  const stored = { "fourfall.game": readFixture("game-v1.json"), "fourfall.preferences": readFixture("preferences-v1.json") };
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await game.reload();
  await game.expectMoves("44");
  await expect(game.opponent).toHaveValue("hard");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("two tabs stay in sync, and the computer replies only once", async ({ game }) => {
  const secondTab = await game.secondTab();
  await game.play("1");
  await secondTab.expectMoves("14");
  await secondTab.play("2");
  await game.expectMoves("1424");
  await game.opponent.selectOption("human");
  await expect(secondTab.opponent).toHaveValue("human");
  await secondTab.button("Undo").click();
  await game.expectMoves("142");
});

for (const [state, breakStorage] of [
  [
    "blocked",
    () => {
      for (const name of ["localStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      }
    },
  ],
  [
    "full",
    () => {
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`x${key}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    },
  ],
]) {
  test(`when storage is ${state}, the game still plays and warns once that it can't save`, async ({ app, page }) => {
    await page.addInitScript(breakStorage);
    await app.open();
    await app.play("4");
    await expect(app.notices).toHaveText([/can’t save/]);
    await app.button("Dismiss").click();
    await app.play("53");
    await expect(app.notices).toHaveCount(0);
    await app.play("6");
    await expect(app.status).toContainText("You win!");
  });
}

for (const [kind, damaged] of [
  ["cut short", '{"version":1,"moves":"44'],
  ["with an illegal move", readFixture("game-v1.json").replace("4453", "4493")],
  ["from a newer version", '{"version":99}'],
]) {
  test(`a saved game ${kind} is set aside, and the player is told`, async ({ game, page }) => {
    await page.evaluate((text) => localStorage.setItem("fourfall.game", text), damaged);
    await game.reload();
    await expect(game.notices).toHaveText([/couldn’t read your saved game/]);
    await game.play("1");
    await game.reload();
    await game.expectMoves("14");
    await expect(game.notices).toHaveCount(0);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
  });
}

test("a game that a newer version saves from another tab isn't overwritten", async ({ game, page }) => {
  const [newerTab, saved] = [await game.secondTab("/guide"), '{"version":2}'];
  await newerTab.page.evaluate((text) => localStorage.setItem("fourfall.game", text), saved);
  await expect(game.notices).toHaveText([/different version/]);
  await game.play("1");
  expect(await page.evaluate(() => localStorage.getItem("fourfall.game"))).toBe(saved);
});
