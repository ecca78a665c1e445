// A smoke test in Firefox, driven by Puppeteer.
import puppeteer from "puppeteer-core";
import { expect, test } from "../support/fixtures.js";

test("in Firefox, a game can be played, and then reviewed with the server stopped", async ({ server }) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" });
  try {
    const [page, errors] = [await firefox.newPage(), []];
    page.on("pageerror", (error) => errors.push(String(error)));
    const text = (selector) => page.$eval(selector, (element) => element.textContent);
    await page.goto(server.url);
    await page.waitForSelector("html[data-ready]");
    for (const [column, moves] of [[4, "44"], [5, "4454"], [3, "445432"], [6, "4454326"]]) {
      await page.click(`.column.c${column}`);
      await page.waitForSelector(`[data-moves="${moves}"]`);
    }
    expect(await text("[role=status]")).toContain("You win!");
    await page.waitForSelector("html[data-offline-ready]");

    await server.stop();
    await page.reload();
    await page.waitForSelector("html[data-ready]");
    await page.click("[data-result] a.tool");
    await page.waitForSelector("[data-verdict]");
    expect(await text("[data-verdict]")).toContain("let you make three with both ends open");
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
