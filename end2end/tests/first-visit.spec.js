// The play page while its wasm, chunks and styles are still downloading, or fail to download.
import { NETWORK_FAILURE, expect, test } from "../support/fixtures.js";
import { startProxy } from "../support/proxy.js";

/** Opens the play page, and delays its wasm until the returned function is called. */
async function openWithoutWasm({ page, url }, path = "/") {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/app_bg\.wasm/, (route) => held.then(() => route.continue()));
  await page.goto(url + path, { waitUntil: "domcontentloaded" });
  return release;
}

async function tap(app, column) {
  const { x, y, width, height } = await app.column(column).boundingBox();
  await app.page.mouse.click(x + width / 2, y + height / 2);
}

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the HTML alone shows the board and the opponent", async ({ app, page, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    const loadedBox = await (await app.open()).board.boundingBox();
    await page.route(/\/assets\//, (route) => route.abort());
    await page.reload();
    expect(await app.board.boundingBox()).toEqual(loadedBox);
    await expect(app.opponent).toHaveValue("classic");
  });

  for (const [path, column] of [["/", 1], ["/", 7], ["/ar/", 2]]) {
    test(`at ${path}, a tap on column ${column} before the wasm loads drops a disc at once, and becomes the first move`, async ({ app, page }) => {
      app.column = (number) => page.locator(`.column.c${number}`);
      const release = await openWithoutWasm(app, path);
      await tap(app, column);
      await tap(app, 4);
      await expect(app.discs).toHaveClass([new RegExp(`red placed c${column} r1`)]);
      await expect(page.locator(".status")).toBeHidden();
      release();
      await app.expectMoves(`${column}4`);
      await expect(page.locator(".status")).toBeVisible();
      await expect(app.discs).toHaveCount(2);
      await page.unrouteAll();
      await (await app.reload()).expectMoves(`${column}4`);
    });
  }

  test("a tap before the wasm loads is ignored if there is a saved game", async ({ game }) => {
    await game.column(1).click();
    await game.expectMoves("14");
    const release = await openWithoutWasm(game);
    await tap(game, 7);
    await expect(game.discs).toHaveCount(0);
    release();
    await (await game.waitForReady()).expectMoves("14");
  });

  test("if the chunk that parses saved data fails to load, the page reports it and keeps the saved game", async ({ game, page, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE, /fetch/);
    await game.column(1).click();
    await game.expectMoves("14");
    await page.route(/-chunks\.bin/, (route) => route.abort());
    await page.reload();
    await expect(page.locator("p.boot-failure")).toBeVisible();
    await expect(game.column(2)).toBeDisabled();
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await (await game.waitForReady()).expectMoves("14");
    await expect(page.locator("p.boot-failure")).toBeHidden();
  });

  test("a tab that can't load the parser chunk doesn't overwrite a game that another tab saved", async ({ game, page, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE, /fetch/);
    await page.route(/-chunks\.bin/, (route) => route.abort());
    const secondTab = await game.secondTab();
    await secondTab.column(1).click();
    await secondTab.expectMoves("14");
    await game.column(7).click();
    await game.expectMoves("74");
    await expect(game.notices).toHaveText([/couldn’t load another tab’s changes/]);
    await (await secondTab.reload()).expectMoves("14");

    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await game.expectMoves("14");
    await game.button("Bring it back").click();
    await secondTab.expectMoves("74");
  });

  test("cancelling a hint while its styles download doesn't stop dialogs from opening later", async ({ game, page }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(/on-demand\.css/, (route) => held.then(() => route.continue()));
    const stylesRequested = page.waitForRequest(/on-demand\.css/);
    await game.button("Hint").click();
    await stylesRequested;
    await game.column(1).click();
    await expect(game.discs).not.toHaveCount(0);
    release();
    await expect.poll(() => page.evaluate(() => document.styleSheets.length)).toBe(2);
    await game.button("Settings").click();
    await expect(page.getByRole("dialog").getByLabel("Language")).toBeVisible();
  });

  test("after going offline mid-game, the player can leave the play page and return to the game", async ({ game, page, context, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE, /fetch/);
    const [fetched, pending] = [page.waitForResponse(/split_play/), new Set()];
    page.on("request", (request) => pending.add(request));
    page.on("requestfinished", (request) => pending.delete(request));
    for (const moves of ["14", "1414"]) {
      await game.column(1).click();
      await game.expectMoves(moves);
    }
    await (await fetched).finished();
    await expect.poll(() => pending.size).toBe(0);
    await context.setOffline(true);
    await game.link("Lab").click();
    await expect(page.getByText("This didn’t load")).toBeVisible();
    await game.link("Play").click();
    await game.expectMoves("1414");
  });

  test("a hint whose chunk fails to load can be retried", async ({ game, page, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE, /fetch/);
    await page.route(/-chunks\.bin/, (route) => route.abort());
    await game.button("Hint").click();
    await expect(game.button("Try again")).toBeVisible();
    await page.unrouteAll();
    await game.button("Try again").click();
    await expect(page.locator(".hint")).toContainText("Hint again");
  });
});

test("the service worker isn't fetched while the computer's first reply is pending", async ({ app, page, server }) => {
  const requestedPaths = [];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const proxy = await startProxy(server.url, async (request, forward) => {
    requestedPaths.push(request.path);
    if (request.path.endsWith("engine_bg.wasm")) await held;
    return forward(request);
  });
  app.url = proxy.url;
  await page.clock.install();
  await app.open();
  await page.clock.pauseAt(Date.now() + 1000);
  await app.opponent.selectOption("hard");
  await app.column(1).click();
  await page.clock.runFor(20_000);
  await page.clock.resume();
  await page.evaluate(() => fetch("/robots.txt"));
  expect(requestedPaths).not.toContain("/sw.js");
  release();
  await app.expectMoves(/^1\d$/);
  await app.waitForOfflineReady();
  proxy.stop();
});
