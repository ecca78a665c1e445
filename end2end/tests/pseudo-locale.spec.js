// Finds hard-coded text. The pseudo-locale (`--test-language`) accents every letter, so any plain
// letter on the page didn't come from the message catalogue.
import { Player, sampleGames } from "../support/api.js";
import { expect, readFixture, NETWORK_FAILURE, test as base } from "../support/fixtures.js";
import { LEARN_PATHS, PAGES } from "../support/pages.js";

/**
 * Text that isn't in the catalogue: cells, keys, file names, a friend's name, a join code and its
 * address, and the dates and list "and" that the browser formats.
 */
const UNTRANSLATED = /\b[a-g][1-6]\b|^[A-Z]$|games\.json|^\w{3} \w{3}$|[\d.:]+\/join|=Ann, "A";\+1|[A-Z][a-z]{2} \d+, \d{4}(, \d+:\d+\s[AP]M)?|^(January|February|March|April|May|June|July|August|September|October|November|December) \d{4}$|'.'|(?<=\d),? and (?=[a-g]?\d)/g;

const test = base.extend({ server: async ({ startServer }, use) => use(await startServer("--test-language")) });
test.use({ viewport: { width: 360, height: 740 }, locale: "en-US" });

/**
 * Collects all user-facing text in the document, visible or not, including attributes and CSS
 * content.
 */
function textsOf(page) {
  return page.evaluate(() => {
    const texts = [];
    for (const element of document.querySelectorAll("html, html *:not(script, style, noscript, code, .move-string, .language-menu option[lang])")) {
      texts.push(...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)));
      texts.push(...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data));
      if (element.matches("meta[name=description], [property='og:title'], [property$=alt], [property$=description]")) texts.push(element.content);
      texts.push(...["::before", "::after"].map((pseudoElement) => getComputedStyle(element, pseudoElement).content.match(/^"(.*)"/)?.[1]));
    }
    return texts.filter(Boolean).map((text) => text.trim());
  });
}

async function expectAllTranslated(page) {
  const texts = await textsOf(page);
  expect(texts.join("")).toMatch(/[áéíóú]/);
  expect([...new Set(texts)].filter((text) => /[a-z]/i.test(text.replace(UNTRANSLATED, "")))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), "the page scrolls sideways").toBeLessThanOrEqual(0);
}

/** Clicks each matching button in turn, and checks the text after each click. */
async function pressEach(page, selector) {
  const buttons = await page.locator(selector).elementHandles();
  expect(buttons.length).toBeGreaterThan(0);
  for (const button of buttons) {
    await button.evaluate((button) => button.click());
    await expectAllTranslated(page);
    await page.keyboard.press("Escape");
  }
}

test("every page and the web app manifest are translated", async ({ app, page, request, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  for (const path of [...PAGES.map(([path]) => path), "/nowhere", "/history?pos=4444444", "/minimax?depth=0", "/puzzles?pos=1"]) {
    await app.open(path);
    await expect(page.locator("html")).toHaveAttribute("lang", "en-XA");
    await expectAllTranslated(page);
  }
  const { name, short_name, description } = await (await request.get(`${app.url}/manifest.webmanifest`)).json();
  expect(name + short_name + description).not.toMatch(/[a-z]/i);
});

test("a game, its hints, its result and the settings are translated", async ({ game, page }) => {
  await page.keyboard.type("4");
  await game.expectMoves("44");
  await page.keyboard.type("hh");
  await expect(game.marks).toHaveCount(1);
  await expectAllTranslated(page);

  await page.locator("header button").last().click();
  await page.locator("dialog[open] .switch input").nth(3).check();
  await page.locator("#link-a-device summary").click();
  await page.locator("dialog[open] details button").first().click();
  await page.locator("#link-code").fill("1");
  await page.locator("#link-code").press("Enter");
  await expect(page.locator("dialog[open] form .form-message")).not.toBeEmpty();
  await expectAllTranslated(page);
  await page.keyboard.press("Escape");
  await page.keyboard.type("?");
  await expect(page.locator(".shortcuts")).toBeVisible();
  await expectAllTranslated(page);
  await page.keyboard.press("Escape");

  await page.locator("#opponent").selectOption("human");
  await page.locator("main").focus();
  await page.keyboard.type("n1212121");
  await game.expectMoves("1212121");
  await expect(game.result).toBeVisible();
  await expectAllTranslated(page);
});

test("a rated game's result, the ladder and Today are translated", async ({ app, page }) => {
  await app.openSavedGame("112233", "level-1");
  await page.keyboard.type("4");
  await expect(app.result).toBeVisible();
  await page.locator(".tool-row > button").nth(-2).click();
  await expect(page.locator(".ladder .suggested")).toBeVisible();
  await expectAllTranslated(page);
  await app.open();
  await pressEach(page, ".streak-header button");
});

test("two players' options and puzzle rush are translated", async ({ game, page }) => {
  await page.locator("#opponent").selectOption("human");
  await page.locator(".two-player-tools > button").click();
  await expectAllTranslated(page);
  await game.open("/puzzles?rush=1&score=2");
  await expectAllTranslated(page);
  await pressEach(page, ".rush-card button");
  await pressEach(page, ".column.c1, .end-run");
});

test("the history, a replay and an import error are translated", async ({ app, page }) => {
  await app.open("/history");
  for (const file of [sampleGames(30), readFixture("history-v2.json"), "{"]) await app.chooseFile(file);
  await expect(app.notices).toHaveCount(3);
  await expectAllTranslated(page);
  await app.historyEntries.first().click();
  await expect(page.locator(".replay .danger").first()).toBeVisible();
  await expectAllTranslated(page);
});

test("a review, pasted games, the editor, a puzzle and the lab are translated", async ({ app, page }) => {
  await app.open("/analysis?pos=14142424");
  await expect(app.verdict).toBeVisible();
  await pressEach(page, ".move-list button, .tool-row button[aria-pressed], .tool-row > button:nth-of-type(4)");
  await page.locator("#pasted").fill("4453\n44x3\n4 0 7\n12121212");
  await expect(page.locator(".parsed-games li")).toHaveCount(4);
  for (const task of ["", "&watch=1", "&try=1", "&play=43637563335", "&proof", "&stop"]) {
    await app.open(`/analysis?pos=436375633353447&moment=10${task}`);
    await expect(page.locator(".coach-actions")).toBeVisible();
    await expectAllTranslated(page);
  }

  await app.open("/analysis?pos=4455&setup=4&lines=44551-44552");
  await expect(app.marks).toHaveCount(3);
  await pressEach(page, ".variation button, .moves-card .tool:last-child");
  await app.open("/analysis?pos=&edit=01");
  await expectAllTranslated(page);

  await app.open("/puzzles");
  await pressEach(page, ".column.c1, .puzzle-actions button, .puzzles .controls button");

  await app.open("/minimax?pos=445&depth=2");
  await expect(page.locator("[data-choice]")).toBeAttached();
  for (const level of [0, 1]) await page.locator(".nodes").nth(level).locator("button:enabled").first().click();
  await expect(page.locator(".leaf")).toBeVisible();
  for (let step = 0; step < 6; step++) await pressEach(page, ".stepper button:nth-child(3)");
  await page.locator(".computer-match .controls button").nth(1).click();
  await expect(page.locator(".computer-match button.text-button")).not.toHaveClass(/invisible/);
  await expectAllTranslated(page);
});

test("the course, the lessons, the opening explorer and the drills are translated", async ({ app, page }) => {
  for (const path of ["/learn", ...LEARN_PATHS]) {
    await app.open(path);
    await expectAllTranslated(page);
  }
  await app.open("/learn?lesson=open-three&step=6");
  await pressEach(page, ".exercise-buttons button:nth-child(2), .column.c7");
});

test("an invitation, a live game, its result and a game by link are translated", async ({ app, page, server }) => {
  const checkScreen = async (selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await expectAllTranslated(page);
  };
  await app.open("/live#invite");
  await checkScreen(".qr");
  await page.locator("button.tool").first().click();
  await checkScreen("dialog[open] select");
  const friend = new Player(server);
  const { room } = (await friend.call("create_room", { color: "red", name: "Ж", clock: { seconds: 90, increment: 1 } })).body;
  await app.open(`/live#${room}`);
  await checkScreen(".name-field");
  await page.locator(".prompt button").click();
  await checkScreen(".to-move");
  await friend.call("offer_draw", { room });
  await checkScreen(".prompt button");
  await friend.call("resign", { room });
  await checkScreen("[data-result]");
  await app.open("/live#game=1&from=red&moves=4&v=1");
  await checkScreen(".name-field");
  await page.locator(".prompt button").click();
  await page.locator(".column").first().click();
  await checkScreen(".prompt .primary");
  await app.open("/");
  await checkScreen(".open-game");
});

test("a tournament's screens are translated", async ({ app, page, server }) => {
  const checkScreen = async (selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await expectAllTranslated(page);
  };
  await app.open("/tournament");
  await page.locator("[type=submit]").click();
  await checkScreen(".tournament-invite");
  const [tournament, host, rival] = [new URL(page.url()).hash.slice(1), new Player(server, await app.playerKey()), new Player(server)];
  await host.call("join_tournament", { tournament, name: "Ж" });
  await rival.call("join_tournament", { tournament, name: "Я" });
  await page.locator("tbody button").last().click();
  await checkScreen("dialog[open] input");
  const [{ room }] = (await host.call("start_round", { tournament, round: 1 })).body.pairings;
  await checkScreen(".to-move");
  await rival.call("resign", { room });
  await page.locator(".prompt a").click();
  await checkScreen(".own-results li");
  await page.locator("[href$=projector]").click();
  await checkScreen(".projector-boards li");
  await host.call("end_tournament", { tournament });
  await checkScreen(".podium li");
});

test("the history page's messages load with the server stopped", async ({ game, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await game.waitForOfflineReady();
  await server.stop();
  await game.open("/history");
  await expect(page.locator("#transfer h2")).toHaveText(/é/);
});
