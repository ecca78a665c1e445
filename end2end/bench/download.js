// Bytes over the wire, headers included, from a first visit to the computer's first reply.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { firstVisit, kilobytes } from "../support/first-visit.js";
import { TAGS } from "../support/languages.js";
import { Server } from "../support/server.js";

const server = await new Server().start();
const browser = await chromium.launch(launchOptions());

const needed = await firstVisit(browser, server.url, "block");
for (const file of needed) console.log(kilobytes([file]).toFixed(1).padStart(8), "KB", file[0]);
console.log(`Before the first reply: ${kilobytes(needed).toFixed(1)} KB`);
for (const tag of TAGS) console.log(`  in ${tag}, from the address with no tag: ${kilobytes(await firstVisit(browser, server.url, "block", tag)).toFixed(1)} KB`);
console.log(`With all that the service worker then keeps: ${kilobytes(await firstVisit(browser, server.url, "allow")).toFixed(1)} KB`);

await browser.close();
await server.stop();
