// Lists the long main-thread tasks during an import of 100,000 games and a paste of 1 MB.
import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sampleGames } from "../support/api.js";
import { launchOptions } from "../support/chromium.js";
import { Server } from "../support/server.js";

const [server, browser] = await Promise.all([new Server().start(), chromium.launch(launchOptions())]);
const folder = mkdtempSync(join(tmpdir(), "fourfall-"));

/**
 * @param {string} name
 * @param {string} path
 * @param {(page: import("@playwright/test").Page) => Promise<void>} work
 */
async function measure(name, path, work) {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  page.setDefaultTimeout(300_000);
  await page.goto(server.url + path);
  await page.waitForSelector("html[data-offline-ready]");
  const tasks = await page.evaluateHandle(() => {
    const tasks = [0];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    return tasks;
  });
  const startedAt = performance.now();
  await work(page);
  const seconds = (performance.now() - startedAt) / 1000;
  await page.waitForTimeout(500);
  console.log(`${name}: ${seconds.toFixed(1)} s in all; tasks over 50 ms: ${(await tasks.jsonValue()).slice(1).join(", ") || "none"}`);
  await page.close();
}

writeFileSync(join(folder, "games.json"), JSON.stringify({ format: "fourfall-history", version: 1, games: sampleGames(100_000) }));
await measure("import", "/history", async (page) => {
  await page.locator("input[type=file]").setInputFiles(join(folder, "games.json"));
  await page.waitForSelector("#games");
});
await measure("paste", "/analysis", async (page) => {
  await page.evaluate(() => navigator.clipboard.writeText("4454326\n".repeat(124_000)));
  await page.locator("#pasted").press("ControlOrMeta+v");
  await page.waitForSelector(".parsed-games li");
});
await Promise.all([browser.close(), server.stop()]);
rmSync(folder, { recursive: true });
