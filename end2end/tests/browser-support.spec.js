// Old browsers and iOS quirks, simulated in Chromium.
import { expect, test } from "../support/fixtures.js";

for (const [feature, removeFeature] of [
  ["a feature of the oldest versions", () => delete Array.prototype.toSorted],
  ["WebAssembly", () => delete window.WebAssembly],
]) {
  test(`a browser without ${feature} shows only a message that it is too old`, async ({ app, page }) => {
    await page.addInitScript(removeFeature);
    await page.goto(app.url);
    expect(await page.locator("body").innerText()).toMatch(/^Fourfall\s+This browser is too old.*Safari 16\.4.*Chrome 111 or Firefox 115[^\n]*\s*$/);
  });
}

test("only iPhones are told that the installed app has separate storage", async ({ app, page }) => {
  await app.open("/history");
  await expect(page.locator("#transfer")).not.toContainText("its own storage");
  for (const [standalone, expectedText] of [[false, "If you install Fourfall"], [true, "games you played in Safari won’t be here"]]) {
    await page.addInitScript((standalone) => (navigator.standalone = standalone), standalone);
    await app.reload();
    await expect(page.getByText(expectedText)).toBeVisible();
  }
});

test("sound resumes after the phone has been locked", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "state", { get: () => (window.isLocked ? "interrupted" : "running") });
    AudioContext.prototype.resume = async () => void (window.isLocked = false);
  });
  await app.open();
  await app.play("4");
  await page.evaluate(() => (window.isLocked = true));
  await app.play("4");
  expect(await page.evaluate(() => window.isLocked)).toBe(false);
});
