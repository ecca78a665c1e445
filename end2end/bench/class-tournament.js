// Runs a tournament with the default settings and limits, for sixty real browser pages and a
// projector that share one address. Every game is the quickest win, so that the calls around each
// game come as fast as they can. Counts the calls that the server refuses.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { Player } from "../support/api.js";
import { launchOptions } from "../support/chromium.js";
import { Server } from "../support/server.js";

const PLAYERS = 60;
const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
const server = await new Server(["--database-url", `sqlite:${join(folder, "games.db")}`]).start();
const browser = await chromium.launch(launchOptions());
const host = new Player(server);
const { tournament, code } = (await host.call("create_tournament", { name: "Class" })).body;

let calls = 0;
/** @type {string[]} */
const refusals = [];
/** @param {string} path */
async function open(path) {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce", viewport: { width: 360, height: 640 } });
  page.on("response", (response) => {
    calls += Number(response.url().includes("/api/"));
    if (response.status() >= 400) refusals.push(`${response.status()} ${new URL(response.url()).pathname}`);
  });
  // Each page reviews its finished game. Sixty solvers would starve the pages that have a move to make.
  await page.route("**/solver*", (route) => route.abort());
  await page.goto(server.url + path);
  return page;
}

const projector = await open(`/tournament#${tournament}/projector`);
for (let number = 1; number <= PLAYERS; number++) {
  const page = await open("/join");
  await page.getByLabel("Code").fill(code);
  await page.keyboard.press("Enter");
  await page.getByLabel("Your name").fill(`Pupil ${number}`);
  await page.keyboard.press("Enter");
  await page.locator("tr.own").waitFor();
  await page.evaluate(() => {
    setInterval(() => {
      const columns = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-moves] button"));
      const discs = document.querySelector("[data-moves]")?.getAttribute("data-moves")?.length ?? 0;
      if (document.title.includes("Your turn")) columns[discs % 2]?.click();
    }, 300);
  });
}

const start = performance.now();
await host.call("start_round", { tournament, round: 1 });
await projector.locator(".podium").waitFor({ timeout: 30 * 60_000 });
/** @type {{ round: number, standings: { results: { kind: string }[] }[] }} */
const { round, standings } = (await host.call("get_tournament", { tournament, results: true })).body;
const played = standings.flatMap(({ results }) => results).filter(({ kind }) => kind === "game").length / 2;
console.log(`${PLAYERS} pages played ${played} games in ${round} rounds, in ${((performance.now() - start) / 1000).toFixed(0)} s`);
console.log(`${calls} calls, ${refusals.length} refused ${[...new Set(refusals)].join(", ")}`);
await browser.close();
await server.stop();
rmSync(folder, { recursive: true });
