// Choosing a language, translated layouts, and languages offline and on static hosts.
import { once } from "node:events";
import { get } from "node:http";
import { execFileSync } from "node:child_process";
import { startStaticHost } from "../support/static-host.js";
import { expect, readFixture, NETWORK_FAILURE, test } from "../support/fixtures.js";
import { GamePage } from "../support/game-page.js";
import { localeMessage, LOCALE_TAGS } from "../support/languages.js";
import { LEARN_PATHS, PAGES } from "../support/pages.js";
import { startProxy } from "../support/proxy.js";
import { BINARY } from "../support/server.js";

const expectLanguage = (page, tag) => expect(page.locator("html[data-ready]")).toHaveAttribute("lang", tag);
const setBrowserLanguages = (page, languages) => page.addInitScript((languages) => Object.defineProperty(navigator, "languages", { value: languages }), languages);

async function chooseLanguage(page, tag) {
  if (!(await page.locator("#language").isVisible())) await page.locator("header button").last().click();
  await page.locator("#language").selectOption(tag);
}

for (const [preferred, tag] of [["zh-CN", "zh-Hans"], ["pt-BR", "pt"], ["es-419", "es"], ["nl de en", "de"], ["nl", "en"], ["en-GB de", "en"]]) {
  test(`a browser that prefers ${preferred} gets ${tag}, and a deep link keeps its position`, async ({ app, page }) => {
    await setBrowserLanguages(page, preferred.split(" "));
    await app.open("/analysis?pos=4455#top");
    await expectLanguage(page, tag);
    await app.expectMoves("4455");
    await expect(page).toHaveURL(`${app.url}${tag === "en" ? "" : `/${tag}`}/analysis?pos=4455#top`);
  });
}

test("the URL's language overrides the browser's, a saved choice overrides both, and switching keeps the game", async ({ app, page }) => {
  await setBrowserLanguages(page, ["de"]);
  await app.open("/es");
  await expectLanguage(page, "es");
  await page.keyboard.press("4");
  await app.expectMoves(/^4\d$/);
  const moves = await app.moves();
  await page.locator("header button").last().click();
  await expect(page.locator("#language option[lang]")).toHaveText(["en", ...LOCALE_TAGS].map((tag) => localeMessage(tag, "language-name")));
  await expect(page.locator("#language-note")).toHaveText(localeMessage("es", "language-note"));

  for (const tag of ["zh-Hans", "en"]) {
    await chooseLanguage(page, tag);
    await expectLanguage(page, tag);
    await app.expectMoves(moves);
    await app.open("/fr/analysis?pos=4453");
    await expectLanguage(page, tag);
    await app.expectMoves("4453");
    await app.open();
  }
  await chooseLanguage(page, "");
  await expectLanguage(page, "de");

  await page.evaluate((text) => localStorage.setItem("fourfall.language", text), readFixture("language-v1.json"));
  await app.open();
  await expectLanguage(page, "zh-Hans");
  for (const damaged of ["{", "null", '{"tag":"xx"}']) {
    await page.evaluate((text) => localStorage.setItem("fourfall.language", text), damaged);
    await app.open();
    await expectLanguage(page, "de");
  }
});

test("arrow keys in the language menu don't switch until Enter, and Back then opens the previous page in the new language", async ({ app, page }) => {
  await app.open("/de/learn");
  await app.link(localeMessage("de", "page-history")).click();
  await page.locator("header button").last().click();
  await page.locator("#language").focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key, { delay: 300 });
  await expect(page.locator("#language")).toHaveValue("fr");
  await page.keyboard.press("Enter");
  await expectLanguage(page, "fr");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(localeMessage("fr", "page-learn"));
  await expect(page).toHaveURL(`${app.url}/fr/learn`);
});

for (const [failure, failedResponse] of [["fails", () => ({ status: 502, headers: {}, body: Buffer.from("Bad Gateway") })], ["hangs", () => new Promise(() => {})]]) {
  test(`when the server ${failure}, a URL with no language tag opens in the cached language`, async ({ app, page, server, expectedErrors }) => {
    expectedErrors.push(NETWORK_FAILURE);
    let isDown = false;
    const proxy = await startProxy(server.url, (request, forward) => (isDown ? failedResponse() : forward(request)));
    app.url = proxy.url;
    await setBrowserLanguages(page, ["de"]);
    await (await app.open()).waitForOfflineReady();
    isDown = true;
    await app.open("/analysis?pos=44");
    await expectLanguage(page, "de");
    proxy.stop();
  });
}

test("with storage blocked, English can still be chosen", async ({ app, page }) => {
  await setBrowserLanguages(page, ["de"]);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }));
  await app.open();
  await page.locator("header button").last().click();
  await expect(page.getByText(localeMessage("de", "language-ends-game"))).toBeVisible();
  await chooseLanguage(page, "en");
  await expectLanguage(page, "en");
});

test("shared links have no language tag, so an invitation opens in the friend's language", async ({ app, page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copyLink = async () => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await app.button(localeMessage("fr", "copy-link")).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe("");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await app.open("/fr/analysis?pos=44");
  expect(await copyLink()).toBe(`${app.url}/analysis?pos=44`);
  await app.open("/fr/live#invite");
  const link = await copyLink();
  expect(link).toMatch(new RegExp(`^${app.url}/live#\\w+$`));
  const friend = new GamePage(await browser.newPage({ locale: "ru-RU" }), "");
  await (await friend.open(link)).button(localeMessage("ru", "join")).click();
  await expectLanguage(friend.page, "ru");
  await friend.page.close();
});

test("in Arabic, the page is mirrored but the board, the moves and the graph are not", async ({ app, page }) => {
  const isLeftToRight = async (selector) => {
    const lefts = await page.locator(selector).evaluateAll((elements) => elements.slice(0, 3).map((element) => element.getBoundingClientRect().left));
    expect(lefts, selector).toHaveLength(3);
    return lefts[0] < lefts[1] && lefts[1] < lefts[2];
  };
  await app.open("/ar/analysis");
  expect(await isLeftToRight("nav a")).toBe(false);
  const board = await app.board.boundingBox();
  await page.mouse.click(board.x + board.width / 12, board.y + board.height / 2);
  await app.expectMoves("1");
  await page.locator(".column.c2").focus();
  for (const key of ["ArrowRight", "Enter", "5", "5", "7"]) await page.keyboard.press(key);
  await app.expectMoves("13557");
  await page.locator(".tool[aria-pressed]").first().click();
  await expect(page.locator(".note .ply").nth(2)).toBeVisible();
  for (const selector of [".column", ".discs .disc", ".column-label", ".move-pair button", ".graph-bar", ".stepper .button", ".note .ply"]) {
    expect(await isLeftToRight(selector), selector).toBe(true);
  }
  await app.open("/ar/analysis?pos=&edit=");
  for (const selector of [".cell-button", ".column-numbers span"]) expect(await isLeftToRight(selector), selector).toBe(true);
  await app.open("/ar/learn?opening=4453");
  expect(await isLeftToRight(".move-path .ply")).toBe(true);
});

for (const tag of LOCALE_TAGS) {
  test(`in ${tag}, on a 320 px phone, no page scrolls sideways and no label overflows or breaks mid-word`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const path of [...PAGES.map(([path]) => path), LEARN_PATHS[0], "/analysis?pos=4455326&moment=4", "/analysis?pos=&edit=01", "/live#invite", "/puzzles?daily", "/puzzles?rush"]) {
      await app.open(`/${tag}${path}`);
      const badBoxes = await page.locator("html, .site-header, nav, nav a, .daily-link span, .button, .tool, .status strong").evaluateAll((boxes) => {
        const hasSplitWord = (text) =>
          [...text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu)].some(({ index, 0: word }) => {
            const range = new Range();
            // Skip the first letter, because after a soft hyphen it has a box on both lines.
            range.setStart(text, index + 1);
            range.setEnd(text, index + word.length);
            return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
          });
        const isBad = (box) => box.scrollWidth > box.clientWidth + 1 || [...box.childNodes].some((node) => node instanceof Text && hasSplitWord(node));
        return boxes.filter(isBad).map((box) => `${box.tagName}: ${box.textContent.slice(0, 40)}`);
      });
      expect.soft(badBoxes, path).toEqual([]);
    }
  });
}

test("on a laptop, every link in the header is in view, in every language", async ({ app, page }) => {
  for (const tag of ["en", ...LOCALE_TAGS]) {
    await app.open(`/${tag}/`);
    for (const width of [870, 1024, 1100, 1366]) {
      await page.setViewportSize({ width, height: 768 });
      const hidden = await page.locator(".site-header nav").evaluate((nav) => nav.scrollWidth - nav.clientWidth);
      expect.soft(hidden, `${tag} at ${width}`).toBeLessThanOrEqual(1);
    }
  }
});

test("column keys and shortcuts work on non-Latin keyboards, and where digits need Shift", async ({ app, page }) => {
  await app.open("/ru/");
  await page.locator("#opponent").selectOption("human");
  const press = (key, code, shiftKey = false) => page.locator("body").dispatchEvent("keydown", { key, code, shiftKey });
  for (const key of [["'", "Digit4"], ["5", "Digit5", true], ["٣", "Digit3"]]) await press(...key);
  await app.expectMoves("453");
  await press("г", "KeyU");
  await app.expectMoves("45");
  await press("ق", "KeyR");
  await app.expectMoves("453");
});

/**
 * Imitates Chrome's translator, which replaces every text node, including later ones, with two
 * nested <font>s.
 */
function fakeTranslator() {
  const translateTextNodes = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((node) => node.data.trim() && !node.parentElement.closest("font, script, noscript, [translate=no]"))) {
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
      text.before(font);
      text.remove();
    }
    document.documentElement.lang = "nl";
  };
  addEventListener("DOMContentLoaded", () => (translateTextNodes(), setInterval(translateTextNodes, 50)));
}

test("when the browser's translator rewrites the page, the game still plays and its text still updates", async ({ app, page }) => {
  await page.addInitScript(fakeTranslator);
  await app.open();
  await page.locator("#opponent").selectOption("classic");
  await expect(app.status.locator("strong")).toHaveText("YOUR TURN.");
  for (const [column, moves] of [[4, "44"], [5, "4454"], [3, "445432"], [6, "4454326"]]) {
    await app.column(column).click();
    await app.expectMoves(moves);
  }
  await expect(app.status.locator("strong")).toHaveText("YOU WIN!");
  await app.link("Review this game").click();
  await expect(app.status.locator("strong")).toHaveText("YOU’VE WON.");
});

test("only the languages in use are cached, and offline the player can switch only to a cached language", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  const cachedLocales = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map(({ url }) => url.match(/([^/]+)\/words\.txt$/)?.[1]).filter(Boolean);
    });
  await setBrowserLanguages(page, ["de"]);
  await app.open();
  await app.waitForOfflineReady();
  expect(await cachedLocales()).toEqual(["de"]);
  await chooseLanguage(page, "ar");
  await expectLanguage(page, "ar");
  await app.waitForOfflineReady();

  await server.stop();
  await chooseLanguage(page, "de");
  await expectLanguage(page, "de");
  await chooseLanguage(page, "fr");
  await expect(page.locator(".language-menu [role=alert]")).toHaveText(localeMessage("de", "language-needs-connection"));
  await expect(page.locator("#language")).toHaveValue("de");
  await chooseLanguage(page, "");
  for (const path of ["/analysis?pos=44", "/fr/analysis?pos=44"]) {
    await app.open(path);
    await expectLanguage(page, "de");
    await app.expectMoves("44");
    await expect(page).toHaveURL(`${app.url}/de/analysis?pos=44`);
  }
});

test("a new version caches the language that the old version had cached", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await app.open("/pt/");
  await app.waitForOfflineReady();
  await server.stop();
  server.args.push("--forget-after", "30");
  await server.start();
  await app.reload();
  await expect(app.notices).toContainText([localeMessage("pt", "new-version")]);
  await server.stop();
  await app.open("/pt/learn");
  await expect(page.locator("html")).toHaveAttribute("data-forgets-after", "30");
  await expectLanguage(page, "pt");
});

for (const redirectStyle of ["adds slashes", "strips .html"]) {
  test(`on a static host that ${redirectStyle}, the page uses the browser's language, online and offline`, async ({ app, page, expectedErrors }, info) => {
    expectedErrors.push(NETWORK_FAILURE);
    execFileSync(BINARY, ["export-site", info.outputPath("www/four"), "--base-path", "/four/"]);
    const host = await startStaticHost(info.outputPath("www"), redirectStyle);
    app.url = `${host.url}/four`;
    await setBrowserLanguages(page, ["ar-EG"]);
    const expectBothPagesOpen = async () => {
      for (const [path, moves] of [["/", ""], ["/analysis?pos=4455", "4455"]]) {
        await app.open(path);
        await expectLanguage(page, "ar");
        await app.expectMoves(moves);
      }
    };
    await expectBothPagesOpen();
    await app.waitForOfflineReady();
    host.stop();
    await expectBothPagesOpen();
    await app.link(localeMessage("ar", "page-more")).click();
    await page.getByRole("link", { name: localeMessage("ar", "more-guide") }).click();
    await expect(page.locator("article figure").first()).toBeVisible();
  });
}

test("URL tags such as /en/, /zh/ and /pt-BR open the matching language, whatever the browser prefers", async ({ browser, server }) => {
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
    const [response] = await once(get(server.url, { headers: { "accept-language": header, "sec-fetch-dest": "document" } }), "response");
    expect(response.resume().headers.location).toBe(tag === "en" ? undefined : `/${tag}/`);
    const page = await browser.newPage();
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    await page.goto(server.url, { waitUntil: "commit" });
    await expect(page.locator("html[data-ready]")).toHaveAttribute("lang", tag);
    await page.close();
  }
});
