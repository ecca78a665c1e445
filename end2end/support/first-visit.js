import { startProxy } from "./proxy.js";

/**
 * The bytes over the wire, headers included, from a first visit to the computer's first reply: each file's path and size.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {"allow" | "block"} serviceWorkers if allowed, it also waits for all that is kept for offline use
 * @param {string} locale the browser's language. The address has no tag.
 */
export async function firstVisit(browser, url, serviceWorkers, locale = "en") {
  /** @type {[string, number][]} */
  const sent = [];
  const proxy = await startProxy(url, async (asked, forward) => {
    const answer = await forward(asked);
    sent.push([asked.path, answer.body.length + JSON.stringify(answer.headers).length]);
    return answer;
  });
  const page = await browser.newPage({ serviceWorkers, locale });
  await page.goto(proxy.url);
  await page.locator("html[data-ready] .column.c4").click();
  await page.waitForSelector('[data-moves="44"]');
  if (serviceWorkers === "allow") await page.waitForSelector("html[data-offline-ready]");
  await page.close();
  proxy.stop();
  return sent;
}

/** @param {[string, number][]} sent */
export const kilobytes = (sent) => sent.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000;
