// Large imports and pastes show progress and can be cancelled. `scripts/bench freezes` times them.
import { sampleGames } from "../support/api.js";
import { expect, test } from "../support/fixtures.js";

/**
 * Clicks Cancel from inside the page once progress passes `fraction`. This works only if the page
 * stays responsive.
 */
const cancelPast = (page, fraction) =>
  page.evaluate(async (fraction) => {
    const bar = document.querySelector(".progress-bar progress");
    while (bar.value <= fraction) await new Promise((resolve) => setTimeout(resolve));
    document.querySelector(".progress-bar button").click();
    return bar.value;
  }, fraction);

for (const [stage, fraction] of [["read", 0.05], ["stored", 0.5]]) {
  test(`an import that is cancelled while it is being ${stage} changes nothing`, async ({ app, page, startServer }) => {
    app.url = (await startServer("--no-database")).url;
    await app.open("/history");
    await app.import(sampleGames(2));
    const readStores = () => Promise.all(["games", "outbox", "documents"].map((name) => app.readObjectStore(name)));
    const [before, games] = [await readStores(), sampleGames(20_000)];
    const cancelled = cancelPast(page, fraction);
    await app.chooseFile(games);
    expect(await cancelled).toBeLessThan(1);
    await expect(app.notices).toHaveText([/cancelled\. Nothing was changed/]);
    await expect(page.locator(".progress-bar")).toBeHidden();
    expect(await readStores()).toEqual(before);
    await app.chooseFile(games);
    await expect(page.locator("#games")).toHaveText("20002 games", { timeout: 60_000 });
  });
}

test("a long paste is parsed in a worker, and cancelling it keeps the previous result", async ({ app, page }) => {
  await app.open("/analysis");
  const [box, report] = [page.locator("#pasted"), page.locator("#bring-in .form-message")];
  const paste = () =>
    box.evaluate((box) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "4454326\n".repeat(120_000));
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    });
  await box.fill("4453");
  await expect(report).toContainText("1 game");
  const cancelled = cancelPast(page, 0.05);
  await paste();
  expect(await cancelled).toBeLessThan(1);
  await expect(page.locator(".progress-bar")).toBeHidden();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("reader")).length).toBe(0);
  await expect(report).toContainText("1 game");
  await expect(box).toHaveValue("4453");

  await paste();
  await expect(report).toContainText(/120,?000 games/, { timeout: 60_000 });
});
