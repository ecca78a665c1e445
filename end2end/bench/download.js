// Bytes over the wire, headers included, from a first visit to the computer's first reply.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { startProxy } from "../support/proxy.js";
import { Server } from "../support/server.js";

const server = await new Server().start();
const browser = await chromium.launch(launchOptions());

/** @param {"allow" | "block"} serviceWorkers */
async function firstVisit(serviceWorkers) {
  /** @type {[string, number][]} */
  const sent = [];
  const proxy = await startProxy(server.url, async (asked, forward) => {
    const answer = await forward(asked);
    sent.push([asked.path, answer.body.length + JSON.stringify(answer.headers).length]);
    return answer;
  });
  const page = await browser.newPage({ serviceWorkers });
  await page.goto(proxy.url);
  await page.getByRole("button", { name: "Column 4" }).click();
  await page.waitForSelector('[data-moves="44"]');
  if (serviceWorkers === "allow") await page.waitForSelector("html[data-offline-ready]");
  await page.close();
  proxy.stop();
  return sent;
}

const kilobytes = (/** @type {[string, number][]} */ sent) => (sent.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000).toFixed(1);
const needed = await firstVisit("block");
for (const file of needed) console.log(kilobytes([file]).padStart(8), "KB", file[0]);
console.log(`Before the first reply: ${kilobytes(needed)} KB`);
console.log(`With all that the service worker then keeps: ${kilobytes(await firstVisit("allow"))} KB`);

await browser.close();
await server.stop();
