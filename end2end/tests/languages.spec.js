import { once } from "node:events";
import { get } from "node:http";
import { execFileSync } from "node:child_process";
import { startFileHost } from "../support/static-host.js";
import { expect, fixture, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { GamePage } from "../support/game-page.js";
import { message, TAGS } from "../support/languages.js";
import { LEARNING, PAGES } from "../support/pages.js";
import { startProxy } from "../support/proxy.js";
import { BINARY } from "../support/server.js";

const isIn = (page, tag) => expect(page.locator("html[data-ready]")).toHaveAttribute("lang", tag);
const asksFor = (page, languages) => page.addInitScript((languages) => Object.defineProperty(navigator, "languages", { value: languages }), languages);

async function choose(page, tag) {
  if (!(await page.locator("#language").isVisible())) await page.locator("header button").last().click();
  await page.locator("#language").selectOption(tag);
}

for (const [asked, tag] of [["zh-CN", "zh-Hans"], ["pt-BR", "pt"], ["es-419", "es"], ["nl de en", "de"], ["nl", "en"], ["en-GB de", "en"]]) {
  test(`a browser that asks for ${asked} gets ${tag}, and a deep link's position`, async ({ app, page }) => {
    await asksFor(page, asked.split(" "));
    await app.open("/analysis?pos=4455#top");
    await isIn(page, tag);
    await app.shows("4455");
    await expect(page).toHaveURL(`${app.url}${tag === "en" ? "" : `/${tag}`}/analysis?pos=4455#top`);
  });
}

test("a tag wins over the browser and a choice over both, and changing it keeps the game", async ({ app, page }) => {
  await asksFor(page, ["de"]);
  await app.open("/es");
  await isIn(page, "es");
  await page.keyboard.press("4");
  await app.shows(/^4\d$/);
  const moves = await app.moves();
  await page.locator("header button").last().click();
  await expect(page.locator("#language option[lang]")).toHaveText(["en", ...TAGS].map((tag) => message(tag, "language-name")));
  await expect(page.locator("#language-note")).toHaveText(message("es", "language-note"));

  for (const tag of ["zh-Hans", "en"]) {
    await choose(page, tag);
    await isIn(page, tag);
    await app.shows(moves);
    await app.open("/fr/analysis?pos=4453");
    await isIn(page, tag);
    await app.shows("4453");
    await app.open();
  }
  await choose(page, "");
  await isIn(page, "de");

  await page.evaluate((text) => localStorage.setItem("fourfall.language", text), fixture("language-v1.json"));
  await app.open();
  await isIn(page, "zh-Hans");
  for (const damaged of ["{", "null", '{"tag":"xx"}']) {
    await page.evaluate((text) => localStorage.setItem("fourfall.language", text), damaged);
    await app.open();
    await isIn(page, "de");
  }
});

test("the arrow keys only look through the menu, and Back after a change leads to the earlier page", async ({ app, page }) => {
  await app.open("/de/learn");
  await app.link(message("de", "page-history")).click();
  await page.locator("header button").last().click();
  await page.locator("#language").focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key, { delay: 300 });
  await expect(page.locator("#language")).toHaveValue("fr");
  await page.keyboard.press("Enter");
  await isIn(page, "fr");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(message("fr", "page-learn"));
  await expect(page).toHaveURL(`${app.url}/fr/learn`);
});

for (const [fault, answer] of [["fails", () => ({ status: 502, headers: {}, body: Buffer.from("Bad Gateway") })], ["hangs", () => new Promise(() => {})]]) {
  test(`when the server ${fault}, an address with no tag opens in the language that is kept`, async ({ app, page, server, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    let isDown = false;
    const host = await startProxy(server.url, (asked, forward) => (isDown ? answer() : forward(asked)));
    app.url = host.url;
    await asksFor(page, ["de"]);
    await (await app.open()).offlineReady();
    isDown = true;
    await app.open("/analysis?pos=44");
    await isIn(page, "de");
    host.stop();
  });
}

test("with storage blocked, English can still be chosen", async ({ app, page }) => {
  await asksFor(page, ["de"]);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }));
  await app.open();
  await page.locator("header button").last().click();
  await expect(page.getByText(message("de", "language-ends-game"))).toBeVisible();
  await choose(page, "en");
  await isIn(page, "en");
});

test("a link that is made for sharing has no tag, so an invitation opens in the friend's language", async ({ app, page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async () => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await app.button(message("fr", "copy-link")).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe("");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await app.open("/fr/analysis?pos=44");
  expect(await copied()).toBe(`${app.url}/analysis?pos=44`);
  await app.open("/fr/live#invite");
  const link = await copied();
  expect(link).toMatch(new RegExp(`^${app.url}/live#\\w+$`));
  const friend = new GamePage(await browser.newPage({ locale: "ru-RU" }), "");
  await (await friend.open(link)).button(message("ru", "join")).click();
  await isIn(friend.page, "ru");
  await friend.page.close();
});

test("in Arabic the page is mirrored, and the board, the moves and the graph are not", async ({ app, page }) => {
  const runsRight = async (selector) => {
    const lefts = await page.locator(selector).evaluateAll((all) => all.slice(0, 3).map((it) => it.getBoundingClientRect().left));
    expect(lefts, selector).toHaveLength(3);
    return lefts[0] < lefts[1] && lefts[1] < lefts[2];
  };
  await app.open("/ar/analysis");
  expect(await runsRight("nav a")).toBe(false);
  const board = await app.board.boundingBox();
  await page.mouse.click(board.x + board.width / 12, board.y + board.height / 2);
  await app.shows("1");
  await page.locator(".column.c2").focus();
  for (const key of ["ArrowRight", "Enter", "5", "5", "7"]) await page.keyboard.press(key);
  await app.shows("13557");
  await page.locator(".grades summary").click();
  await page.locator(".tool[aria-pressed]").first().click();
  await expect(page.locator(".note .ply").nth(2)).toBeVisible();
  for (const selector of [".column", ".discs .disc", ".column-label", ".move-list li", ".graph-bar", ".stepper .button", ".note .ply"]) {
    expect(await runsRight(selector), selector).toBe(true);
  }
  await app.open("/ar/analysis?pos=&edit=");
  for (const selector of [".cell-button", ".axis.letter"]) expect(await runsRight(selector), selector).toBe(true);
  await app.open("/ar/learn?opening=4453");
  expect(await runsRight(".move-path .ply")).toBe(true);
});

for (const tag of TAGS) {
  test(`in ${tag}, on a 320 px phone, no page scrolls sideways and no label spills or breaks in a word`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const path of [...PAGES.map(([path]) => path), LEARNING[0], "/analysis?pos=4455326&moment=4", "/analysis?pos=&edit=01", "/live#invite"]) {
      await app.open(`/${tag}${path}`);
      const faults = await page.locator("html, .site-header, nav, nav a, .daily-link span, .button, .tool, .status strong").evaluateAll((boxes) => {
        const isBroken = (text) =>
          [...text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu)].some(({ index, 0: word }) => {
            const range = new Range();
            // The first letter after a soft hyphen has a box on both lines.
            range.setStart(text, index + 1);
            range.setEnd(text, index + word.length);
            return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
          });
        const isFaulty = (box) => box.scrollWidth > box.clientWidth + 1 || [...box.childNodes].some((node) => node instanceof Text && isBroken(node));
        return boxes.filter(isFaulty).map((box) => `${box.tagName}: ${box.textContent.slice(0, 40)}`);
      });
      expect.soft(faults, path).toEqual([]);
    }
  });
}

test("columns and shortcuts are played by key with no Latin letters, and where digits need Shift", async ({ app, page }) => {
  await app.open("/ru/");
  await page.locator("#opponent").selectOption("human");
  const press = (key, code, shiftKey = false) => page.locator("body").dispatchEvent("keydown", { key, code, shiftKey });
  for (const key of [["'", "Digit4"], ["5", "Digit5", true], ["٣", "Digit3"]]) await press(...key);
  await app.shows("453");
  await press("г", "KeyU");
  await app.shows("45");
  await press("ق", "KeyR");
  await app.shows("453");
});

/** As Chrome's does: a pair of <font>s in the place of each text, now and whenever one comes. */
function translate() {
  const sweep = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((it) => it.data.trim() && !it.parentElement.closest("font, script, noscript, [translate=no]"))) {
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
      text.before(font);
      text.remove();
    }
    document.documentElement.lang = "nl";
  };
  addEventListener("DOMContentLoaded", () => (sweep(), setInterval(sweep, 50)));
}

test("when the browser's translator rewrites the page, the game plays and its words keep up", async ({ app, page }) => {
  await page.addInitScript(translate);
  await app.open();
  await page.locator("#opponent").selectOption("classic");
  await expect(app.status.locator("strong")).toHaveText("YOUR TURN.");
  for (const [column, moves] of [[4, "44"], [5, "4454"], [3, "445432"], [6, "4454326"]]) {
    await app.column(column).click();
    await app.shows(moves);
  }
  await expect(app.status.locator("strong")).toHaveText("YOU WIN!");
  await app.link("Review this game").click();
  await expect(app.status.locator("strong")).toHaveText("YOU HAVE WON.");
});

test("only a visitor's own language is kept, and offline a change works if that language is", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  const keptWords = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map(({ url }) => url.match(/([^/]+)\/words\.txt$/)?.[1]).filter(Boolean);
    });
  await asksFor(page, ["de"]);
  await app.open();
  await app.offlineReady();
  expect(await keptWords()).toEqual(["de"]);
  await choose(page, "ar");
  await isIn(page, "ar");
  await app.offlineReady();

  await server.stop();
  await choose(page, "de");
  await isIn(page, "de");
  await choose(page, "fr");
  await expect(page.locator(".language-menu [role=alert]")).toHaveText(message("de", "language-needs-connection"));
  await expect(page.locator("#language")).toHaveValue("de");
  await choose(page, "");
  for (const path of ["/analysis?pos=44", "/fr/analysis?pos=44"]) {
    await app.open(path);
    await isIn(page, "de");
    await app.shows("44");
    await expect(page).toHaveURL(`${app.url}/de/analysis?pos=44`);
  }
});

test("a new version keeps the language of the old for offline use", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await app.open("/pt/");
  await app.offlineReady();
  await server.stop();
  server.args.push("--forget-after", "30");
  await server.start();
  await app.reload();
  await expect(app.notices).toContainText([message("pt", "new-version")]);
  await server.stop();
  await app.open("/pt/learn");
  await expect(page.locator("html")).toHaveAttribute("data-forgets-after", "30");
  await isIn(page, "pt");
});

for (const habit of ["adds slashes", "strips .html"]) {
  test(`on a file host that ${habit}, the browser's language is followed, online and off`, async ({ app, page, expectedErrors }, info) => {
    expectedErrors.push(NETWORK_FAILURE);
    execFileSync(BINARY, ["export-site", info.outputPath("www/four"), "--base-path", "/four/"]);
    const host = await startFileHost(info.outputPath("www"), habit);
    app.url = `${host.url}/four`;
    await asksFor(page, ["ar-EG"]);
    const opensBoth = async () => {
      for (const [path, moves] of [["/", ""], ["/analysis?pos=4455", "4455"]]) {
        await app.open(path);
        await isIn(page, "ar");
        await app.shows(moves);
      }
    };
    await opensBoth();
    await app.offlineReady();
    host.stop();
    await opensBoth();
    await app.link(message("ar", "page-guide")).click();
    await expect(page.locator("article figure").first()).toBeVisible();
  });
}

test("a tag as people type it opens its language, whatever the browser's", async ({ browser, server }) => {
  for (const [typed, tag, path] of [["/en/", "en", "/"], ["/en/history", "en", "/history"], ["/zh/", "zh-Hans", "/zh-Hans/"], ["/zh-hans/guide", "zh-Hans", "/zh-Hans/guide"], ["/pt-BR", "pt", "/pt/"]]) {
    const page = await browser.newPage({ locale: "fr" });
    expect((await page.goto(server.url + typed)).status()).toBe(200);
    await expect(page.locator("html[data-ready]")).toHaveAttribute("lang", tag);
    await expect(page).toHaveURL(server.url + path);
    await page.close();
  }
});

test("the server and the page choose the same language", async ({ browser, server }) => {
  for (const [header, languages, tag] of [["zh-TW,zh;q=0.9", ["zh-TW"], "en"], ["zh-TW,zh;q=0.9", ["zh-TW", "zh"], "en"], ["de;q=0,fr;q=0.2,es;q=0.8", ["es", "fr"], "es"]]) {
    const [answer] = await once(get(server.url, { headers: { "accept-language": header, "sec-fetch-dest": "document" } }), "response");
    expect(answer.resume().headers.location).toBe(tag === "en" ? undefined : `/${tag}/`);
    const page = await browser.newPage();
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    await page.goto(server.url, { waitUntil: "commit" });
    await expect(page.locator("html[data-ready]")).toHaveAttribute("lang", tag);
    await page.close();
  }
});
