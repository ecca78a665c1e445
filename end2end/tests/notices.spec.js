// Where notices and answers appear on a small phone.
import { expect, test } from "../support/fixtures.js";

test.use({ viewport: { width: 360, height: 640 } });

test("a notice leaves the tabs free, and goes away when the player moves on", async ({ game, page }) => {
  await page.clock.install();
  await game.play("4");
  await game.button("New game").click();
  const [notice, tabs] = [await game.notices.boundingBox(), await page.getByRole("navigation").boundingBox()];
  expect(notice.y + notice.height).toBeLessThan(tabs.y);
  await game.pauseClock();
  await game.column(4).click();
  await expect(game.notices).toHaveCount(0);
});

test("an error about one page is dismissed on leaving it", async ({ app, page }) => {
  await page.clock.install();
  await app.open("/puzzles?pos=1");
  await page.clock.fastForward("01:00");
  await expect(app.notices).toContainText("That link has no puzzle");
  await app.link("Learn").click();
  await expect(app.notices).toHaveCount(0);
});

test("a notice can be read and dismissed while a dialog is open, and still shows after it closes", async ({ app }) => {
  await app.open("/puzzles?pos=1");
  await app.button("Settings").click();
  await app.notices.getByRole("button").click({ trial: true });
  await app.button("Close").click();
  await app.notices.getByRole("button").click();
  await expect(app.notices).toHaveCount(0);
});

test("the answer to “Link a device” is on the screen", async ({ app, page }) => {
  await app.open("/history");
  await app.button("Link a device").click();
  await page.getByLabel("enter the code").fill("1");
  await app.button("Link").click();
  await expect(page.locator("#link-outcome")).not.toBeEmpty();
  await expect(page.locator("#link-outcome")).toBeInViewport({ ratio: 0.99 });
  await app.button("Show this device’s code").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 0.99 });
});
