// Times Minimax Hard's replies in Chromium, from the page's request to the response of a new
// worker.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { formatLatencies } from "../support/statistics.js";
import { playedPositions } from "../support/positions.js";
import { Server } from "../support/server.js";

const positions = playedPositions(100, 2);
const server = await new Server().start();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${server.url}/guide`);
await page.waitForSelector("html[data-ready]");

const times = await page.evaluate(async (positions) => {
  const worker = new Worker(`${document.documentElement.dataset.assets}worker.js`, { type: "module" });
  const timeReply = async (/** @type {string} */ game, /** @type {string} */ opponent) => {
    const start = performance.now();
    worker.postMessage([0, opponent, game, 1n]);
    await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
    return performance.now() - start;
  };
  // Don't time the worker's loading, because the page starts its worker before the first move.
  await timeReply("", "classic");
  const times = [];
  for (const game of positions) times.push(await timeReply(game, "hard"));
  return times;
}, positions);
console.log(`Minimax Hard over ${times.length} positions: ${formatLatencies(times)}`);

await browser.close();
await server.stop();
