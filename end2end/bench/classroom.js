// Checks whether a class that shares one IP address is slowed by the rate limit. Sixty pages each
// finish a game, leave its room and keep polling, while ten more games are played from that
// address.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { Player } from "../support/api.js";
import { launchOptions } from "../support/chromium.js";
import { startLiveGame } from "../support/rooms.js";
import { Server } from "../support/server.js";

const [STUDENTS, GAMES, SECONDS] = [60, 10, Number(process.argv[2] ?? 180)];
const DRAWN_GAME = "651571711647275143456752146343223234367265";
const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
const server = await new Server(["--database-url", `sqlite:${join(folder, "games.db")}`]).start();
const browser = await chromium.launch(launchOptions());

let [calls, rejectedCalls] = [0, 0];
const pages = [];
for (let student = 0; student < STUDENTS; student++) {
  const [page, friend] = [await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" }), new Player(server)];
  const { room } = (await friend.call("create_room", { color: "red" })).body;
  await page.goto(`${server.url}/live#${room}`);
  await page.getByRole("button", { name: "Join" }).click();
  await page.getByRole("button", { name: "Resign" }).waitFor();
  await friend.call("resign", { room });
  await page.locator("[data-result]").waitFor();
  pages.push(page);
}
for (const page of pages) {
  page.on("response", (response) => {
    calls += Number(response.url().includes("/api/"));
    rejectedCalls += Number(response.status() === 429);
  });
  await page.getByRole("link", { name: "Play", exact: true }).click();
}

/** @type {number[]} */
const latencies = [];
let rejectedMoves = 0;
const [callsBefore, end] = [calls, performance.now() + SECONDS * 1000];
async function play() {
  while (performance.now() < end) {
    const { move } = await startLiveGame(server);
    for (const [ply, column] of [...DRAWN_GAME].entries()) {
      const startedAt = performance.now();
      if (startedAt > end) return;
      // Retry after a second, as the page does.
      for (; (await move(ply, Number(column))).status === 429; rejectedMoves++) await sleep(1000);
      latencies.push(performance.now() - startedAt);
      await sleep(1000);
    }
  }
}
await Promise.all(Array.from({ length: GAMES }, play));
latencies.sort((a, b) => a - b);
console.log(`${STUDENTS} pages made ${Math.round(((calls - callsBefore) * 60) / SECONDS)} calls a minute, and ${rejectedCalls} were refused`);
console.log(`${latencies.length} moves: ${rejectedMoves} refusals, median ${latencies[latencies.length >> 1].toFixed(0)} ms, worst ${latencies.at(-1)?.toFixed(0)} ms`);
await browser.close();
await server.stop();
rmSync(folder, { recursive: true });
