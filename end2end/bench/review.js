// Times a review, from the click on "Review this game" to the verdict, which appears once every
// move is graded and every key moment explained. Each game is between mixed opponents, and gets a
// new tab.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { percentile } from "../support/statistics.js";
import { mixedGames } from "../support/positions.js";
import { Server } from "../support/server.js";

const games = mixedGames(100);
const server = await new Server().start();
const browser = await chromium.launch(launchOptions());
const context = await browser.newContext();

/** @type {number[]} */
const times = [];
for (const moves of games) {
  const page = await context.newPage();
  await page.goto(`${server.url}/history?pos=${moves}`);
  await page.waitForSelector("html[data-ready][data-offline-ready]");
  const timeReview = (/** @type {HTMLElement} */ link) =>
    new Promise((resolve) => {
      const startedAt = performance.now();
      const check = () => document.querySelector("[data-verdict]") && resolve(performance.now() - startedAt);
      new MutationObserver(check).observe(document.body, { subtree: true, attributes: true, childList: true });
      link.click();
    });
  times.push(await page.getByRole("link", { name: "Review this game" }).evaluate(timeReview));
  await page.close();
}
const [median, p95, worst] = [0.5, 0.95, 1].map((fraction) => percentile(times, fraction).toFixed(0));
const length = games.join("").length / games.length;
console.log(`${games.length} games of ${length.toFixed(0)} moves on average: median ${median} ms, 95th percentile ${p95} ms, worst ${worst} ms`);

await browser.close();
await server.stop();
