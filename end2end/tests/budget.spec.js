// Size limits for the first download and for the binary.
import { statSync } from "node:fs";
import { measureFirstVisit, kilobytes } from "../support/first-visit.js";
import { expect, test } from "../support/fixtures.js";
import { LOCALE_TAGS } from "../support/languages.js";
import { BINARY } from "../support/server.js";

for (const tag of ["en", ...LOCALE_TAGS]) {
  test(`in ${tag}, at most 200 KB are downloaded before the computer's first reply`, async ({ browser, server }) => {
    const downloads = await measureFirstVisit(browser, server.url, "block", tag);
    expect(downloads.map(([path]) => path).join()).toMatch(/app_bg\.wasm/);
    expect(kilobytes(downloads), downloads.join("\n")).toBeLessThanOrEqual(200);
  });
}

test("the binary is at most 25 MB", () => {
  expect(statSync(BINARY).size).toBeLessThanOrEqual(25_000_000);
});
