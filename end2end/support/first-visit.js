// Measures what a new visitor downloads.
import { startProxy } from "./proxy.js";

/**
 * Returns the path and transfer size (with headers) of each file that a first visit downloads
 * before the computer's first reply.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {"allow" | "block"} serviceWorkers "allow" also counts the files cached for offline use
 * @param {string} locale the browser's language. The URL has no language tag.
 */
export async function measureFirstVisit(browser, url, serviceWorkers, locale = "en") {
  /** @type {[string, number][]} */
  const downloads = [];
  const proxy = await startProxy(url, async (request, forward) => {
    const response = await forward(request);
    downloads.push([request.path, response.body.length + JSON.stringify(response.headers).length]);
    return response;
  });
  const page = await browser.newPage({ serviceWorkers, locale });
  await page.goto(proxy.url);
  await page.locator("html[data-ready] .column.c4").click();
  await page.waitForSelector('[data-moves="44"]');
  if (serviceWorkers === "allow") await page.waitForSelector("html[data-offline-ready]");
  await page.close();
  proxy.stop();
  return downloads;
}

/** @param {[string, number][]} downloads */
export const kilobytes = (downloads) => downloads.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000;
