// `fourfall export-site`, and the exported site on a static host.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { startStaticHost } from "../support/static-host.js";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { PAGES } from "../support/pages.js";
import { BINARY } from "../support/server.js";

for (const base of ["", "/games/four"]) {
  test(`the exported site works on a static host at ${base}/, including deep links and offline use`, async ({ app, page, expectedErrors }, info) => {
    execFileSync(BINARY, ["export-site", info.outputPath(`www${base}`), "--base-path", `${base}/`]);
    const host = await startStaticHost(info.outputPath("www"));
    app.url = host.url + base;

    await app.open("/index.html");
    await app.expectMoves("");
    await app.open("/analysis?pos=4455");
    await expect(app.status).toContainText("Red wins in 2 moves");
    await expect(app.link("Analysis")).toHaveAttribute("aria-current", "page");
    await app.button("Play from here").click();
    await app.button("Start the game").click();
    await expect(app.status).toContainText("Your turn");
    await app.play("36");
    await app.openFromMore("Guide");
    await expect(page).toHaveURL(`${app.url}/guide`);
    await app.link("history").click();
    await expect(app.historyEntries).toHaveText([/You beat Classic/]);
    await app.waitForOfflineReady();
    expect(host.missing).toEqual([]);

    expectedErrors.push(NETWORK_FAILURE);
    host.stop();
    for (const [path, heading] of PAGES) {
      await app.open(path);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    }
    await app.open("/minimax?pos=445566&depth=3");
    await expect(page.locator("[data-choice]")).toHaveAttribute("data-choice", "3");
    await expect(app.notices).toHaveCount(0);
  });
}

for (const redirectStyle of ["drops slashes", "strips .html"]) {
  for (const base of ["", "/four"]) {
    test(`on a host that ${redirectStyle}, every page under ${base}/ opens, online and offline`, async ({ app, page, expectedErrors }, info) => {
      execFileSync(BINARY, ["export-site", info.outputPath(`www${base}`), "--base-path", `${base}/`]);
      const host = await startStaticHost(info.outputPath("www"), redirectStyle);
      app.url = host.url + base;
      await app.open();
      await app.waitForOfflineReady();
      const openAll = async (pages) => {
        for (const [path, heading] of pages) {
          await app.open(path);
          await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
        }
      };
      await openAll(PAGES);
      expectedErrors.push(NETWORK_FAILURE);
      host.stop();
      await openAll([...PAGES, ["/history/", "History"], ["/nowhere", "Page not found"]]);
      await (await app.open()).play("4");
    });
  }
}

// eslint-disable-next-line no-empty-pattern
test("the manifest's id is the base path, so copies under different paths install as different apps", ({}, info) => {
  const manifestId = (base) => {
    execFileSync(BINARY, ["export-site", info.outputPath("www"), "--base-path", base]);
    return new URL(JSON.parse(readFileSync(info.outputPath("www/manifest.webmanifest"), "utf8")).id, "https://host").pathname;
  };
  expect([manifestId("/"), manifestId("/games/four/")]).toEqual(["/", "/games/four/"]);
});

// eslint-disable-next-line no-empty-pattern
test("an export that would overwrite an unrelated file names that file and writes nothing", ({}, info) => {
  const [site, home] = [info.outputPath("www"), info.outputPath("www/index.html")];
  mkdirSync(site, { recursive: true });
  writeFileSync(home, "My home page");
  const { status, stderr } = spawnSync(BINARY, ["export-site", site], { encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining(home)]);
  expect([readdirSync(site), readFileSync(home, "utf8")]).toEqual([["index.html"], "My home page"]);
});

test("an invalid base path and an unwritable folder are each rejected with a reason", () => {
  for (const [args, cause] of [[["site", "--base-path", '/a"b/'], /give a path such as/], [[`${BINARY}/site`], /cannot write .*site/]]) {
    const { status, stderr } = spawnSync(BINARY, ["export-site", ...args], { encoding: "utf8" });
    expect([status > 0, stderr]).toEqual([true, expect.stringMatching(cause)]);
  }
});
