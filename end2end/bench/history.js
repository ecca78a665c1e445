// The time from asking for a page to `data-ready`, on a return visit, with no games and with 10,000.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { sampleGames } from "../support/api.js";
import { launchOptions } from "../support/chromium.js";
import { percentile } from "../support/figures.js";
import { Server } from "../support/server.js";

const server = await new Server().start();
// A profile on disk, as a player has. A private window keeps IndexedDB in memory.
const profile = mkdtempSync(join(tmpdir(), "fourfall-"));
const browser = await chromium.launchPersistentContext(profile, launchOptions());
const page = await browser.newPage();
await page.addInitScript(() => {
  new MutationObserver(() => performance.mark("ready")).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});

/** @param {string} holding */
async function measure(holding) {
  for (const path of ["/", "/history"]) {
    const times = [];
    for (let visit = 0; visit < 15; visit++) {
      await page.goto(server.url + path);
      await page.waitForTimeout(700);
      await page.waitForSelector("html[data-ready][data-offline-ready]");
      times.push(await page.evaluate(() => performance.getEntriesByName("ready")[0].startTime));
    }
    console.log(`${path} with ${holding}: median ${percentile(times, 0.5).toFixed(0)} ms, worst ${percentile(times, 1).toFixed(0)} ms`);
  }
}

await measure("no games");
const file = JSON.stringify({ format: "fourfall-history", version: 1, games: sampleGames(10_000) });
await page.locator("input[type=file]").setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(file) });
await page.getByRole("heading", { name: "10000 games" }).waitFor();
await measure("10,000 games");

await browser.close();
await server.stop();
rmSync(profile, { recursive: true });
