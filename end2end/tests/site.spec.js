import { spawnSync } from "node:child_process";
import { expect, test } from "../support/fixtures.js";
import { PAGES } from "../support/pages.js";
import { BINARY } from "../support/server.js";

test("the guide reads the same whether it is loaded or navigated to, and the game waits", async ({ game, page }) => {
  await game.play("1");
  await game.link("Guide").click();
  await expect(page.getByRole("figure")).toHaveCount(6);
  await expect(page).toHaveTitle(/Rules and strategy/);
  const text = await page.getByRole("article").textContent();
  await game.reload();
  expect(await page.getByRole("article").textContent()).toBe(text);
  await game.link("Questions").click();
  await expect(page.getByRole("heading", { name: "Questions" })).toBeInViewport();
  await game.link("Play").click();
  await game.shows("14");
});

test("files come compressed as asked, and those with a version are cached for good", async ({ server, request }) => {
  const page = await request.get(server.url);
  expect(page.headers()["cache-control"]).toBe("no-cache");
  expect(page.headers()["content-security-policy"]).toMatch(/^default-src 'none'/);
  expect(page.headers()["content-security-policy"]).not.toMatch(/'unsafe-/);
  expect((await request.get(server.url, { headers: { "if-none-match": page.headers().etag } })).status()).toBe(304);

  const wasm = server.url + (await page.text()).match(/\/assets\/\w+\/app_bg\.wasm/)[0];
  for (const [accepted, encoding] of [["gzip, br", "br"], ["gzip, br;q=0", "gzip"], ["identity", undefined]]) {
    const answer = await request.get(wasm, { headers: { "accept-encoding": accepted } });
    expect(answer.headers()["content-encoding"]).toBe(encoding);
    expect(answer.headers()["cache-control"]).toContain("immutable");
    expect(WebAssembly.validate(await answer.body())).toBe(true);
  }
});

test("an unknown address is a 404 that is never cached for good", async ({ server, request }) => {
  for (const path of ["/nowhere", "/assets/0000/app.js", "/guide/more"]) {
    const answer = await request.get(server.url + path);
    expect([answer.status(), answer.headers()["cache-control"]]).toEqual([404, "no-cache"]);
  }
});

test("a port in use gets a plain message", ({ server }) => {
  const { status, stderr } = spawnSync(BINARY, ["--no-database", "--addr", new URL(server.url).host], { encoding: "utf8" });
  expect(stderr).toMatch(/^fourfall: \S+ is already in use.*--addr\n$/);
  expect(status).toBe(1);
});

test("each page has its own title and description, and a picture for its link", async ({ startServer, request }) => {
  const server = await startServer("--origin", "https://four.example/");
  const pages = await Promise.all(PAGES.map(async ([path]) => (await request.get(server.url + path)).text()));
  for (const part of [/<title>(.+?)</, /name="description" content="(.+?)"/]) {
    expect(new Set(pages.map((html) => html.match(part)[1])).size).toBe(PAGES.length);
  }
  const [, picture] = pages[0].match(/"https:\/\/four\.example(\/.+?)"/);
  expect((await request.get(server.url + picture)).headers()["content-type"]).toBe("image/png");
});

test("a cached file is recognised by any form of its tag, and an encoding is refused in any case", async ({ server, request }) => {
  const get = (headers) => request.get(`${server.url}/guide`, { headers });
  const { etag } = (await get({})).headers();
  for (const tag of [etag, etag.replace("W/", ""), `"other", ${etag}`, "*"]) expect((await get({ "if-none-match": tag })).status()).toBe(304);
  expect((await get({ "if-none-match": '"other"' })).status()).toBe(200);
  expect((await get({ "accept-encoding": "br;Q=0, gzip" })).headers()["content-encoding"]).toBe("gzip");
});
