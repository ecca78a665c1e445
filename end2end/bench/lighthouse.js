// Reports Lighthouse's mobile scores for every page, from the run with the median performance.
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../support/chromium.js";
import { PAGES } from "../support/pages.js";
import { Server } from "../support/server.js";

const RUNS = 3;
const performanceScore = (/** @type {import("lighthouse").Result} */ report) => Math.round((report.categories.performance.score ?? 0) * 100);

const server = await new Server().start();
// Set --origin as a public host would, because Lighthouse accepts only absolute hreflang links.
await server.stop();
server.args.push("--origin", server.url);
await server.start();
// Chromium refuses to start as root with its sandbox.
const browser = await puppeteer.launch({ ...launchOptions(), args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] });
const port = Number(new URL(browser.wsEndpoint()).port);

for (const path of [...PAGES.map(([path]) => path), "/analysis?pos=44444533535"]) {
  const reports = [];
  while (reports.length < RUNS) {
    const result = await lighthouse(server.url + path, { port });
    if (!result) throw new Error(`no report for ${path}`);
    reports.push(result.lhr);
  }
  const report = reports.sort((a, b) => performanceScore(a) - performanceScore(b))[Math.floor(RUNS / 2)];
  const scores = Object.values(report.categories).map(({ title, score }) => `${title} ${Math.round((score ?? 0) * 100)}`);
  const weightedAudits = Object.values(report.categories).flatMap(({ auditRefs }) => auditRefs.filter(({ weight }) => weight > 0));
  const failedAudits = weightedAudits.map(({ id }) => report.audits[id]).filter(({ score }) => score !== null && score < 0.95);
  console.log(path.padEnd(26), scores.join(", "), `(runs: ${reports.map(performanceScore).join(", ")})`, ...failedAudits.map(({ id, displayValue }) => `\n    ${id} ${displayValue ?? ""}`));
}

await browser.close();
await server.stop();
