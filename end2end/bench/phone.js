// Times a first visit on a throttled phone, where the player taps the board as soon as it appears.
// Times are measured from the start of navigation.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { percentile } from "../support/statistics.js";
import { Server } from "../support/server.js";

/**
 * Lighthouse's slow mobile profile, as its `devtools` method applies it: latency per request, and
 * shared bandwidth.
 */
const NETWORK_CONDITIONS = { offline: false, latency: 562.5, downloadThroughput: (1474.56 * 1024) / 8, uploadThroughput: (675 * 1024) / 8 };
const CPU_SLOWDOWN = 4;
const RUNS = 7;
const [WIDTH, HEIGHT] = [412, 823];

/** Runs in the page, and logs when the board, the first disc and the reply appear. */
function recordMilestones() {
  /** @type {Record<string, number>} */
  const milestones = {};
  const record = (/** @type {string} */ name, time = performance.now()) => (milestones[name] ??= time);
  new PerformanceObserver((list) => {
    const [paint] = list.getEntriesByName("first-contentful-paint");
    if (paint) console.log("painted", record("board", paint.startTime));
  }).observe({ type: "paint" });
  new MutationObserver(() => {
    if (document.querySelector(".discs .disc")) record("disc");
    if (document.querySelector('[data-moves="44"]') && !milestones.reply) console.log("replied", record("reply") && JSON.stringify(milestones));
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-moves"] });
}

const server = await new Server().start();
const browser = await chromium.launch(launchOptions());

/**
 * @param {string} locale
 * @param {string} path
 */
async function visit(locale, path) {
  const page = await browser.newPage({ locale, viewport: { width: WIDTH, height: HEIGHT }, deviceScaleFactor: 1.75, isMobile: true, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK_CONDITIONS);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(recordMilestones);
  const waitForLog = (/** @type {string} */ prefix) => page.waitForEvent("console", (message) => message.text().startsWith(prefix));
  const [painted, replied] = [waitForLog("painted"), waitForLog("replied")];
  await page.goto(server.url + path, { waitUntil: "commit" });
  await painted;
  await page.touchscreen.tap(WIDTH / 2, HEIGHT / 2.5);
  const { board, disc, reply } = JSON.parse((await replied).text().replace("replied", ""));
  await page.close();
  return [board, disc, reply];
}

for (const [locale, path] of [["en", "/"], ["ru", "/ru/"], ["ru", "/"]]) {
  // Warm up first, because the server compresses a page on its first request.
  await visit(locale, path);
  /** @type {number[][]} */
  const runs = [];
  while (runs.length < RUNS) runs.push(await visit(locale, path));
  const [board, disc, reply] = [0, 1, 2].map((index) => runs.map((run) => run[index] / 1000));
  const median = (/** @type {number[]} */ times) => percentile(times, 0.5).toFixed(2);
  console.log(`${path} in ${locale}: the board at ${median(board)} s, the disc at ${median(disc)} s, the reply at ${median(reply)} s (worst ${percentile(reply, 1).toFixed(2)} s)`);
}

await browser.close();
await server.stop();
