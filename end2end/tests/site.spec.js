// The release binary's site: the guide, compression and caching, and a port that is in use.
import { spawnSync } from "node:child_process";
import { expect, test } from "../support/fixtures.js";
import { BINARY } from "../support/server.js";

test("the guide is the same whether it is loaded directly or navigated to, and the game is kept meanwhile", async ({ game, page }) => {
  await game.play("1");
  await game.openFromMore("Guide");
  await expect(page.getByRole("figure")).toHaveCount(6);
  await expect(page).toHaveTitle(/Rules and strategy/);
  const text = await page.getByRole("article").textContent();
  await game.reload();
  expect(await page.getByRole("article").textContent()).toBe(text);
  await game.link("Questions").click();
  await expect(page.getByRole("heading", { name: "Questions" })).toBeInViewport();
  await game.link("Play").click();
  await game.expectMoves("14");
});

test("files are compressed according to Accept-Encoding, and versioned files are cached as immutable", async ({ server, request }) => {
  const page = await request.get(server.url);
  const wasm = server.url + (await page.text()).match(/\/assets\/\w+\/app_bg\.wasm/)[0];
  for (const [accepted, encoding] of [["gzip, br", "br"], ["gzip, br;q=0", "gzip"], ["identity", undefined]]) {
    const response = await request.get(wasm, { headers: { "accept-encoding": accepted } });
    expect(response.headers()["content-encoding"]).toBe(encoding);
    expect(response.headers()["cache-control"]).toContain("immutable");
    expect(WebAssembly.validate(await response.body())).toBe(true);
  }
  const guide = await request.get(`${server.url}/guide`, { headers: { "accept-encoding": "br;Q=0, gzip" } });
  expect(guide.headers()["content-encoding"]).toBe("gzip");
});

test("starting on a port that is in use prints a clear error", ({ server }) => {
  const { status, stderr } = spawnSync(BINARY, ["--no-database", "--addr", new URL(server.url).host], { encoding: "utf8" });
  expect(stderr).toMatch(/^fourfall: \S+ is already in use.*--addr\n$/);
  expect(status).toBe(1);
});
