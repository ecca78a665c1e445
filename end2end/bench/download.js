// Measures the bytes that a first visit downloads, with headers, before the computer's first reply.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { measureFirstVisit, kilobytes } from "../support/first-visit.js";
import { LOCALE_TAGS } from "../support/languages.js";
import { Server } from "../support/server.js";

const server = await new Server().start();
const browser = await chromium.launch(launchOptions());

const downloads = await measureFirstVisit(browser, server.url, "block");
for (const file of downloads) console.log(kilobytes([file]).toFixed(1).padStart(8), "KB", file[0]);
console.log(`Before the first reply: ${kilobytes(downloads).toFixed(1)} KB`);
for (const tag of LOCALE_TAGS) console.log(`  in ${tag}, from the address with no tag: ${kilobytes(await measureFirstVisit(browser, server.url, "block", tag)).toFixed(1)} KB`);
console.log(`With all that the service worker then keeps: ${kilobytes(await measureFirstVisit(browser, server.url, "allow")).toFixed(1)} KB`);

await browser.close();
await server.stop();
