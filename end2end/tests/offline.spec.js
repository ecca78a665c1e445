// The service worker: offline use, new versions, installation and failed downloads.
import { createHash } from "node:crypto";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { PAGES } from "../support/pages.js";
import { startProxy } from "../support/proxy.js";

test("a new version activates even if the page is calling the server at that moment", async ({ app, page, server }) => {
  await app.open();
  await app.waitForOfflineReady();
  await server.stop();
  server.args.push("--forget-after", "30");
  await server.start();
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const call = (delay) => setTimeout(() => fetch("/healthz", { method: "HEAD" }), delay);
    const watch = (worker) => worker.addEventListener("statechange", () => worker.state === "installed" && [0, 3, 6, 9, 12, 15].forEach(call));
    registration.addEventListener("updatefound", () => watch(registration.installing));
    dispatchEvent(new Event("online"));
  });
  await expect(app.notices).toHaveText([/new version/]);
});

test("after one visit, every page opens and a game plays with the server stopped", async ({ game, server, page, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await game.waitForOfflineReady();
  await server.stop();
  for (const [path, heading] of [...PAGES, ["/guide/?from=a-link", "Guide"], ["/nowhere", "Page not found"]]) {
    await game.open(path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  }
  await game.openFromMore("Guide");
  await expect(page.getByRole("heading", { name: "Take the centre" })).toBeVisible();
  await game.open();
  await game.waitForOfflineReady();
  await game.play("4536");
  await expect(game.status).toContainText("You win!");
  await expect(game.notices).toHaveCount(0);
});

/**
 * Starts a proxy that serves the real build under an older version id, until `upgrade` is called.
 */
async function startOlderBuildProxy(server) {
  const html = await (await fetch(server.url)).text();
  const realVersion = html.match(/data-version="(\w+)"/)[1];
  const oldVersion = "0".repeat(realVersion.length);
  // The inline styles contain the version, so their hash in the content security policy changes
  // too.
  const styles = html.match(/<style>(.*?)<\/style>/s)[1];
  const [realHash, oldHash] = [styles, styles.replaceAll(realVersion, oldVersion)].map((text) => createHash("sha256").update(text).digest("base64"));
  let upgraded = false;
  const proxy = await startProxy(server.url, async (request, forward) => {
    if (upgraded) return forward(request);
    const response = await forward({ ...request, path: request.path.replace(oldVersion, realVersion), headers: { ...request.headers, "accept-encoding": "identity" } });
    const body = Buffer.from(response.body.toString("latin1").replaceAll(realVersion, oldVersion), "latin1");
    const policy = response.headers["content-security-policy"].replace(realHash, oldHash);
    return { ...response, body, headers: { ...response.headers, "content-security-policy": policy, etag: oldVersion, "cache-control": "no-store" } };
  });
  return { ...proxy, realVersion, oldVersion, upgrade: () => (upgraded = true) };
}

test("a new version offers a reload, keeps the game, leaves an old tab working, and opens offline", async ({ app, server, page, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  const proxy = await startOlderBuildProxy(server);
  app.url = proxy.url;
  await app.open();
  await app.waitForOfflineReady();
  await app.play("1");
  // This tab has not loaded the play page yet.
  const oldTab = await app.secondTab("/guide");

  proxy.upgrade();
  await app.reload();
  await expect(app.notices).toHaveText([/new version/]);
  await app.button("Reload").click();
  await expect(page.locator("html[data-ready]")).toHaveAttribute("data-version", proxy.realVersion);
  await app.expectMoves("14");

  await oldTab.link("Play").click();
  await oldTab.play("2");
  await oldTab.expectMoves("1424");
  await expect(oldTab.page.locator("html")).toHaveAttribute("data-version", proxy.oldVersion);
  await oldTab.page.close();

  proxy.stop();
  await app.reload();
  await app.play("3");
  await expect.poll(() => page.evaluate(() => caches.keys())).not.toContain(`fourfall-site ${proxy.oldVersion}`);
});

test("the web app manifest is valid, and has the icons needed to install the app", async ({ game, page, context }) => {
  await game.waitForOfflineReady();
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  const widthOf = async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width;
  const bitmaps = icons.filter(({ type }) => type === "image/png");
  expect(await Promise.all(bitmaps.map(({ src }) => page.evaluate(widthOf, src)))).toEqual([192, 512, 512]);
});

test("without service worker support, the game plays and the page says that it can't work offline", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await app.open();
  await app.play("4536");
  await expect(app.status).toContainText("You win!");
  await expect(page.locator("html[data-offline-ready]")).toHaveCount(0);
  await expect(page.locator(".offline")).toContainText("Offline play isn’t available here");
});

for (const blockedPath of [/icon-512/, /sw\.js/, /book/]) {
  test(`if ${blockedPath.source} fails to download on a first visit, the page says so and retries until it is ready offline`, async ({ app, page, server, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    let broken = true;
    const proxy = await startProxy(server.url, (request, forward) => (broken && blockedPath.test(request.path) ? Promise.reject(new Error("dropped")) : forward(request)));
    app.url = proxy.url;
    await app.open();
    await expect(page.locator(".offline")).toContainText("Not ready to use offline yet");
    broken = false;
    await expect(page.locator(".offline")).toHaveText("Fourfall is ready to use offline.", { timeout: 40_000 });
    proxy.stop();
    await app.open("/analysis?pos=4");
    await expect(app.status).toContainText("Red wins in 20 moves");
  });
}

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  for (const [resource, blockedPath] of [["solver", /solver_bg\.wasm/], ["book", /book/]]) {
    test(`if the ${resource} fails to download, a hint and a review report it and can be retried`, async ({ app, page, server, expectedErrors }) => {
      expectedErrors.push(NETWORK_FAILURE, /fetch/);
      let broken = true;
      const proxy = await startProxy(server.url, (request, forward) => (broken && blockedPath.test(request.path) ? Promise.reject(new Error("dropped")) : forward(request)));
      app.url = proxy.url;
      await app.open();
      await app.button("Hint").click();
      await page.keyboard.press("h");
      await expect(app.notices).toHaveText([/didn’t download/]);
      await expect(page.getByText("Working it out")).toHaveCount(0);

      const review = await app.secondTab("/analysis?pos=4454326");
      await expect(review.notices).toHaveText([/didn’t download/]);
      broken = false;
      for (const tab of [app, review]) await tab.notices.getByRole("button", { name: "Try again" }).click();
      await review.waitForReview();
      await expect(page.locator(".hint")).toContainText("Column 4");
      await expect(app.notices).toHaveCount(0);
      proxy.stop();
    });
  }

  test("if the engine fails to download, the page reports it and the computer's move can be retried", async ({ app, server, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE, /fetch/);
    let broken = true;
    const proxy = await startProxy(server.url, (request, forward) =>
      broken && request.path.endsWith("engine_bg.wasm") ? Promise.reject(new Error("dropped")) : forward(request),
    );
    app.url = proxy.url;
    await app.open();
    await app.opponent.selectOption("hard");
    await app.column(1).click();
    await expect(app.notices).toHaveText([/couldn’t move/]);
    broken = false;
    await app.button("Try again").click();
    await app.expectMoves(/^1\d$/);
    proxy.stop();
  });
});
