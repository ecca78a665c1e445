// Times a review, from the click on "Review this game" to the headline, which appears once every
// move is graded. It then opens each key moment, and adds the wait for its reason. Each game is
// between mixed opponents, and is reviewed offline in a new tab. The languages take turns.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { LOCALE_TAGS, localeMessage } from "../support/languages.js";
import { percentile } from "../support/statistics.js";
import { mixedGames } from "../support/positions.js";
import { Server } from "../support/server.js";

const games = mixedGames(100);
const server = await new Server().start();
const browser = await chromium.launch(launchOptions());
const visitors = await Promise.all(["en", ...LOCALE_TAGS].map(async (tag) => ({ tag, context: await browser.newContext({ locale: tag }) })));

/** @type {[number[], number[]]} */
const [headlineTimes, wholeTimes] = [[], []];

/**
 * Clicks the element, and resolves to the milliseconds until `selector` matches on a new screen.
 * @param {HTMLElement} element
 * @param {string} selector
 * @returns {Promise<number>}
 */
const timeClick = (element, selector) =>
  new Promise((resolve) => {
    const status = () => document.querySelector("[role=status]")?.textContent;
    const [startedAt, before] = [performance.now(), status()];
    const check = () => status() !== before && document.querySelector(selector) && resolve(performance.now() - startedAt);
    new MutationObserver(check).observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
    element.click();
  });

for (const [index, moves] of games.entries()) {
  const { tag, context } = visitors[index % visitors.length];
  const page = await context.newPage();
  await page.goto(`${server.url}/history?pos=${moves}`);
  await page.waitForSelector("html[data-ready][data-offline-ready]");
  await context.setOffline(true);
  let total = await page.getByRole("link", { name: localeMessage(tag, "review-this-game") }).evaluate(timeClick, "[data-verdict]");
  headlineTimes.push(total);
  const next = page.locator(".verdict-card button:enabled, .coach-buttons button:not([aria-pressed])").filter({ hasNotText: localeMessage(tag, "finish") });
  while (await next.isVisible()) total += await next.evaluate(timeClick, ".coach-text p");
  wholeTimes.push(total);
  await page.close();
  await context.setOffline(false);
}
console.log(`${games.length} games of ${(games.join("").length / games.length).toFixed(0)} discs on average`);
for (const [name, times] of Object.entries({ "To the headline": headlineTimes, "With every key moment": wholeTimes })) {
  const [median, p95, worst] = [0.5, 0.95, 1].map((fraction) => percentile(times, fraction).toFixed(0));
  console.log(`${name}: median ${median} ms, 95th percentile ${p95} ms, worst ${worst} ms`);
}

await browser.close();
await server.stop();
