// Measures layout shift as each page loads, long tasks during play and review, and memory over 200
// games.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { PAGES } from "../support/pages.js";
import { runCliRows, mixedGames } from "../support/positions.js";
import { Server } from "../support/server.js";

const server = await new Server().start();
const browser = await chromium.launch(launchOptions());
const games = mixedGames(200);

/** @param {string} path @param {{ width: number, height: number }} viewport */
async function open(path, viewport = { width: 1366, height: 768 }) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(() => {
    const seen = { shift: 0, tasks: /** @type {number[]} */ ([]) };
    const record = (/** @type {PerformanceEntry} */ entry) => {
      if (entry.entryType === "longtask") seen.tasks.push(Math.round(entry.duration));
      else if (!Reflect.get(entry, "hadRecentInput")) seen.shift += Reflect.get(entry, "value");
    };
    new PerformanceObserver((list) => list.getEntries().forEach(record)).observe({ entryTypes: ["longtask", "layout-shift"] });
    Object.assign(window, { seen });
  });
  await page.goto(server.url + path);
  await page.waitForSelector("html[data-ready][data-offline-ready]");
  return page;
}

/**
 * Returns the layout shift and long tasks since the last call.
 * @param {import("@playwright/test").Page} page
 */
const takeMeasurements = (page) =>
  page.evaluate(() => {
    const { shift, tasks } = Reflect.get(window, "seen");
    Object.assign(Reflect.get(window, "seen"), { shift: 0, tasks: [] });
    return { shift: shift.toFixed(4), tasks: tasks.join(", ") || "none" };
  });

for (const path of [...PAGES.map(([path]) => path), `/analysis?pos=${games[0]}`]) {
  const shifts = [];
  for (const viewport of [{ width: 412, height: 823 }, undefined]) {
    const page = await open(path, viewport);
    shifts.push((await takeMeasurements(page)).shift);
    await page.close();
  }
  console.log(`Layout shift on a phone and a laptop: ${shifts.join(", ")}  ${path}`);
}

const page = await open("/");
await page.getByLabel("Opponent").selectOption("expert");
await takeMeasurements(page);
while (await page.locator("[data-result] a.tool").isHidden()) {
  const moves = (await page.locator("[data-moves]").getAttribute("data-moves")) ?? "";
  await page.keyboard.press(runCliRows(["move", "--opponent", "hard"], [moves])[0][1]);
  await page.locator("[role=status]", { hasNotText: "thinking" }).waitFor();
}
console.log("Playing Expert: layout shift, and tasks over 50 ms", await takeMeasurements(page));
await page.locator("[data-result] a.tool").click();
await page.waitForSelector("[data-verdict]");
for (let step = 0; step < 10; step++) await page.keyboard.press("ArrowLeft", { delay: 100 });
console.log("Reviewing that game:", await takeMeasurements(page));

await page.getByRole("link", { name: "Play", exact: true }).click();
await page.getByLabel("Opponent").selectOption("human");
const devtools = await page.context().newCDPSession(page);
const wasmBytes = async () => {
  const { assets } = document.documentElement.dataset;
  return (await (await import(`${assets}app.js`)).default()).memory.buffer.byteLength;
};
for (const [index, moves] of games.entries()) {
  await page.getByRole("button", { name: "New game" }).click();
  await page.keyboard.type(moves);
  if (index % 50 === 49 || index === 9) {
    await page.waitForTimeout(500);
    await devtools.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes, jsEventListeners }] = [await devtools.send("Runtime.getHeapUsage"), await devtools.send("Memory.getDOMCounters")];
    const [heap, wasm] = [usedSize, await page.evaluate(wasmBytes)].map((bytes) => (bytes / 1e6).toFixed(1));
    console.log(`After ${index + 1} games: JS heap ${heap} MB, wasm memory ${wasm} MB, ${nodes} DOM nodes, ${jsEventListeners} listeners`);
  }
}

await browser.close();
await server.stop();
