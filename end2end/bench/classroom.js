// Whether a class behind one address delays its own moves. Sixty real pages each finish a game and leave its room,
// and then poll as they would, while ten more games are played from the same address.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { Player } from "../support/api.js";
import { launchOptions } from "../support/chromium.js";
import { startGame } from "../support/rooms.js";
import { Server } from "../support/server.js";

const [PUPILS, GAMES, SECONDS] = [60, 10, Number(process.argv[2] ?? 180)];
const DRAWN_GAME = "651571711647275143456752146343223234367265";
const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
const server = await new Server(["--database-url", `sqlite:${join(folder, "games.db")}`]).start();
const browser = await chromium.launch(launchOptions());

let [calls, refusedCalls] = [0, 0];
const pages = [];
for (let pupil = 0; pupil < PUPILS; pupil++) {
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
    refusedCalls += Number(response.status() === 429);
  });
  await page.getByRole("link", { name: "Play", exact: true }).click();
}

/** @type {number[]} */
const waits = [];
let refusedMoves = 0;
const [callsBefore, end] = [calls, performance.now() + SECONDS * 1000];
async function play() {
  while (performance.now() < end) {
    const { move } = await startGame(server);
    for (const [ply, column] of [...DRAWN_GAME].entries()) {
      const began = performance.now();
      if (began > end) return;
      // As the page does, it tries again after a second.
      for (; (await move(ply, Number(column))).status === 429; refusedMoves++) await sleep(1000);
      waits.push(performance.now() - began);
      await sleep(1000);
    }
  }
}
await Promise.all(Array.from({ length: GAMES }, play));
waits.sort((one, other) => one - other);
console.log(`${PUPILS} pages made ${Math.round(((calls - callsBefore) * 60) / SECONDS)} calls a minute, and ${refusedCalls} were refused`);
console.log(`${waits.length} moves: ${refusedMoves} refusals, median ${waits[waits.length >> 1].toFixed(0)} ms, worst ${waits.at(-1)?.toFixed(0)} ms`);
await browser.close();
await server.stop();
rmSync(folder, { recursive: true });
