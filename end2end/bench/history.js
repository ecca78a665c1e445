// Times a return visit, from navigation to `data-ready`, with no games and with 10,000.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { sampleGames } from "../support/api.js";
import { launchOptions } from "../support/chromium.js";
import { percentile } from "../support/statistics.js";
import { Server } from "../support/server.js";

const VISITS = 25;
const server = await new Server().start();

/** @param {number} count */
async function playerWithGames(count) {
  // Use a profile on disk, like a real player. A private window keeps IndexedDB in memory.
  const profile = mkdtempSync(join(tmpdir(), "fourfall-"));
  const browser = await chromium.launchPersistentContext(profile, launchOptions());
  const page = await browser.newPage();
  await page.addInitScript(() => {
    new MutationObserver(() => performance.mark("ready")).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  });
  await page.goto(`${server.url}/history`);
  await page.waitForSelector("html[data-ready][data-offline-ready]");
  if (count > 0) {
    const file = JSON.stringify({ format: "fourfall-history", version: 1, games: sampleGames(count) });
    await page.locator("input[type=file]").setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(file) });
    await page.getByRole("heading", { name: `${count} games` }).waitFor();
  }
  return { count, profile, browser, page };
}

const players = [await playerWithGames(0), await playerWithGames(10_000)];
for (const path of ["/", "/history"]) {
  const times = players.map(() => /** @type {number[]} */ ([]));
  // Alternate between the players, so that machine noise affects both equally.
  for (let visit = 0; visit < VISITS; visit++) {
    for (const [index, { page }] of players.entries()) {
      await page.goto(server.url + path);
      await page.waitForTimeout(700);
      await page.waitForSelector("html[data-ready]");
      times[index].push(await page.evaluate(() => performance.getEntriesByName("ready")[0].startTime));
    }
  }
  for (const [index, { count }] of players.entries()) {
    const [median, worst] = [0.5, 1].map((fraction) => percentile(times[index], fraction).toFixed(0));
    console.log(`${path} with ${count} games: median ${median} ms, worst ${worst} ms`);
  }
}

for (const { browser, profile } of players) {
  await browser.close();
  rmSync(profile, { recursive: true });
}
await server.stop();
