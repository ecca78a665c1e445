// Background write load, for the crash and backup tests.
import { expect } from "@playwright/test";
import { Player, sampleGame } from "./api.js";

/**
 * Starts 16 clients that record games until stopped, or for at most 60 s or 50,000 attempts.
 * `waitForMoreWrites` waits for over 100 more acknowledged games. `stopAndVerify` stops the
 * clients, and checks that every acknowledged game is stored exactly once.
 */
export function startWriteLoad(server) {
  const player = new Player(server);
  const load = { player, acknowledged: [], failures: new Set(), running: true };
  const deadline = Date.now() + 60_000;
  let tries = 0;
  const client = async () => {
    while (load.running && Date.now() < deadline && tries < 50_000) {
      const game = sampleGame(tries++);
      const status = await player.recordGame(game).catch(() => "no answer");
      if (status === 200) load.acknowledged.push(game.id);
      else {
        load.failures.add(status);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    }
  };
  const clients = Promise.all(Array.from({ length: 16 }, client));
  load.waitForMoreWrites = () => expect.poll(() => load.acknowledged.length, { intervals: [10] }).toBeGreaterThan(load.acknowledged.length + 100);
  load.stopAndVerify = async () => {
    load.running = false;
    await clients;
    const stored = await player.gameIds();
    const unique = new Set(stored);
    expect(unique.size).toBe(stored.length);
    expect(load.acknowledged.filter((id) => !unique.has(id))).toEqual([]);
  };
  return load;
}
