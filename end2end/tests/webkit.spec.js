// A smoke test in WebKitGTK, which has Safari's engine. Playwright can't drive it, so the test
// sends WebDriver commands over HTTP.
import { expect, test } from "../support/fixtures.js";
import { freePort, startProcess } from "../support/processes.js";

test("in WebKitGTK, a game can be played, and then reviewed with the server stopped", async ({ server }) => {
  const port = await freePort();
  const stop = await startProcess("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], port);
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    expect(response.ok, JSON.stringify(value)).toBe(true);
    return value;
  };
  try {
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 45_000 } } } });
    const command = (name, body = {}) => send(`/session/${sessionId}/${name}`, body);
    const find = (selector) => command("element", { using: "css selector", value: selector });
    const click = async (selector) => command(`element/${Object.values(await find(selector))[0]}/click`);
    const text = async (selector) => command("execute/sync", { script: "return arguments[0].textContent", args: [await find(selector)] });

    await command("url", { url: server.url });
    await find("html[data-ready]");
    for (const [column, moves] of [[4, "44"], [5, "4454"], [3, "445432"], [6, "4454326"]]) {
      await click(`.column.c${column}`);
      await find(`[data-moves="${moves}"]`);
    }
    expect(await text("[role=status]")).toContain("You win!");
    await find("html[data-offline-ready]");

    await server.stop();
    await command("refresh");
    await find("html[data-ready]");
    await click("[data-result] a.tool");
    await find("[data-verdict]");
    expect(await text("[data-verdict]")).toContain("let you make three with both ends open");
    await click('nav a[href="/more"]');
    await click('main a[href="/history"]');
    expect(await text(".game-list")).toContain("You beat Classic");
  } finally {
    stop();
  }
});
