// Layout on many screen sizes, themes, reduced motion, and accessibility checks with axe.
import AxeBuilder from "@axe-core/playwright";
import { expect, readFixture, test } from "../support/fixtures.js";
import { LEARN_PATHS, PAGES } from "../support/pages.js";
import { currentPuzzle, wrongColumn } from "../support/puzzles.js";

const expectNoAxeViolations = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

for (const [width, height] of [[1366, 650], [360, 640], [640, 360], [320, 568], [820, 1180]]) {
  test(`at ${width}×${height} the board, the status and the buttons show without scrolling`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open();
    await app.opponent.selectOption("hard");
    await app.play("4");
    for (const element of [app.board, app.status, app.button("New game"), app.button("Hint"), app.opponent]) {
      await expect(element).toBeInViewport({ ratio: 0.999 });
    }
    expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([width, height]);
  });
}

test("at every phone width, no page scrolls sideways and no panel overflows", async ({ app, page }) => {
  for (const [path] of PAGES) {
    await app.open(path);
    for (let width = 320; width <= 440; width += 5) {
      await page.setViewportSize({ width, height: 844 });
      const overflowing = await page.locator("html, .stage-panel").evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
      expect(overflowing, `${path} at ${width}`).toBe(0);
    }
  }
});

/**
 * Calls `check` on every page and the main dialogs, after playing a game so that they have content.
 */
async function visitEveryScreen(app, check) {
  await app.beat("level-1");
  await check("the result");
  const checkDialog = async (name, content) => {
    await app.button(name).click();
    await expect(app.page.locator(`dialog[open] ${content}`).first()).toBeVisible();
    await check(name);
    await app.button("Close").click();
  };
  await checkDialog("Settings", "select");
  await app.button("Today").click();
  await expect(app.button("Calendar")).toBeVisible();
  await check("Today");
  await checkDialog("Calendar", ".day");
  await app.opponent.selectOption("human");
  await checkDialog("Players", "select");
  await check("two players");
  await app.opponent.selectOption("classic");
  await app.play("4");
  await app.button("Why that move?").click();
  await expect(app.link("See it in the lab")).toBeVisible();
  await check("why that move");
  await app.open("/puzzles?rush");
  await check("before a rush");
  await app.button("Start").click();
  await app.column(wrongColumn(await currentPuzzle(app))).click();
  await check("during a rush");
  await app.button("End the run").click();
  await check("after a rush");
  for (const path of [...PAGES.map(([path]) => path), ...LEARN_PATHS, "/puzzles?daily", "/history?pos=1212121", "/analysis?pos=44444533535&lines=441-4412-4413"]) {
    await app.open(path);
    if (path.startsWith("/analysis?")) await app.waitForReview();
    await check(path);
  }
  for (const task of ["", "&watch=1", "&try=1", "&play=43637563335"]) {
    await app.open(`/analysis?pos=436375633353447&moment=10${task}`);
    await expect(app.button("Watch it")).toBeVisible();
    await check(`a key moment${task}`);
  }
  await app.open("/analysis?pos=&edit=012");
  await check("the editor");
}

test("on a phone, every control is at least 44 px wide and tall", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await visitEveryScreen(app, async (screenName) => {
    const tooSmall = await page.locator("a, button, select, summary, input, textarea").evaluateAll((controls) =>
      controls
        // Inline links are exempt. A control inside a label is measured by the label.
        .filter((control) => control.checkVisibility({ visibilityProperty: true }) && getComputedStyle(control).display !== "inline")
        .map((control) => [control.outerHTML.slice(0, 90), (control.closest("label") ?? control).getBoundingClientRect()])
        .filter(([, { width, height }]) => Math.min(width, height) < 43.9)
        .map(([html, { width, height }]) => `${width}×${height} ${html}`),
    );
    expect.soft(tooSmall, screenName).toEqual([]);
  });
});

test("with a 24 px font on a 320 px screen, nothing overflows sideways", async ({ app, page, context }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await visitEveryScreen(app, async (screenName) => {
    await expect(page.locator("html")).toHaveCSS("font-size", "24px");
    const overflowing = await page.locator("html, dialog[open], .site-header, .site-header nav, .button, .tool").evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.outerHTML.slice(0, 90)),
    );
    expect.soft(overflowing, screenName).toEqual([]);
  });
});

for (const [width, height] of [[412, 823], [1366, 768]]) {
  test(`at ${width}×${height} there is no layout shift while a page loads`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => {
      // Space out zero-delay timers, so each piece is painted before the next is built, as on a
      // slow device.
      const wait = window.setTimeout;
      let due = 0;
      const nextTurn = () => (due = Math.max(due, performance.now()) + 20) - performance.now();
      window.setTimeout = (task, delay) => wait(task, delay || nextTurn());
      window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({ type: "layout-shift" });
    });
    for (const path of [...PAGES.map(([path]) => path), ...LEARN_PATHS, "/analysis?pos=44444533535"]) {
      await app.open(path);
      expect(await page.evaluate(() => window.shift), path).toBeLessThan(0.002);
    }
  });
}

/** The brightness of each pixel of an element, from 0 to 255. */
async function greyscalePixels(page, locator) {
  const png = [...(await locator.screenshot({ animations: "disabled" }))];
  return page.evaluate(async (png) => {
    const canvas = new OffscreenCanvas(32, 32).getContext("2d");
    canvas.filter = "grayscale(1)";
    canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0, 32, 32);
    return [...canvas.getImageData(0, 0, 32, 32).data].filter((_, index) => index % 4 === 0);
  }, png);
}

const BOARD_THEMES = ["Blue", "Wood", "Forest", "Neon", "High contrast"];

async function chooseBoardTheme(game, name) {
  await game.button("Settings").click();
  await game.page.getByRole("radio", { name }).check();
  await game.button("Close").click();
}

for (const media of [{ colorScheme: "light" }, { colorScheme: "dark" }, { forcedColors: "active" }]) {
  test(`in every board theme, red and yellow differ in greyscale with ${JSON.stringify(media)}`, async ({ game, page }) => {
    await page.emulateMedia(media);
    await game.startTwoPlayerGame("127");
    for (const board of BOARD_THEMES) {
      await chooseBoardTheme(game, board);
      const [red, yellow] = [await greyscalePixels(page, game.discs.nth(0)), await greyscalePixels(page, game.discs.nth(1))];
      const differing = red.filter((grey, index) => Math.abs(grey - yellow[index]) > 70);
      expect(differing.length / red.length, board).toBeGreaterThan(0.25);
    }
  });
}

test("each board theme looks different, is remembered, and passes axe in light and dark", async ({ app, page }) => {
  await app.beat("level-1");
  const backgrounds = new Set();
  for (const board of BOARD_THEMES) {
    await chooseBoardTheme(app, board);
    await app.reload();
    await expect(app.result).toBeVisible();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await expectNoAxeViolations(page);
    }
    backgrounds.add(await app.board.locator(".board-front").evaluate((face) => getComputedStyle(face).backgroundImage));
  }
  expect(backgrounds.size).toBe(BOARD_THEMES.length);
});

test("discs are animated unless reduced motion is set", async ({ game, page }) => {
  await game.startTwoPlayerGame("1");
  await expect(game.discs).toHaveCSS("animation-name", "fall");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(game.discs).toHaveCSS("animation-name", "none");
});

test("a chosen theme overrides the device's colour scheme", async ({ game, page }) => {
  await game.button("Settings").click();
  await page.getByLabel("Theme").selectOption("dark");
  await game.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 21, 31)");
});

test("a screen reader can read the board cell by cell", async ({ game, page }) => {
  await game.startTwoPlayerGame("1212121");
  const bottomRow = page.getByRole("table", { name: "The board" }).getByRole("row", { name: "Row 1" });
  await expect(bottomRow.getByRole("cell")).toHaveText(["red, in the winning line", "yellow", ...Array(5).fill("empty")]);
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.beforeEach(({ page }) => page.emulateMedia({ colorScheme, reducedMotion: "reduce" }));

    test("the game and its dialogs pass axe", async ({ game, page }) => {
      await expectNoAxeViolations(page);
      await game.startTwoPlayerGame("444444");
      await page.keyboard.press("4");
      await expectNoAxeViolations(page);
      await game.startTwoPlayerGame("1212121");
      for (const dialog of ["Settings", "Keyboard shortcuts"]) {
        await game.button(dialog).click();
        await expectNoAxeViolations(page);
        await game.button("Close").click();
      }
    });

    test("Today, a trophy, two players and puzzle rush pass axe", async ({ app, page }) => {
      const checkAfter = async (button, content) => {
        await app.button(button).click();
        await expect(page.locator(content).first()).toBeVisible();
        await expectNoAxeViolations(page);
      };
      await app.beat("perfect");
      await expect(page.locator(".trophy-card")).toBeVisible();
      await expectNoAxeViolations(page);
      await checkAfter("Today", ".today");
      await checkAfter("Calendar", "dialog[open] .day");
      await app.button("Close").click();
      await app.opponent.selectOption("human");
      await checkAfter("Players", "dialog[open] input");
      await app.open("/puzzles?rush");
      await checkAfter("Start", ".is-running");
      await app.column(wrongColumn(await currentPuzzle(app))).click();
      await checkAfter("End the run", ".last-run");
    });

    test("the history passes axe", async ({ game, page }) => {
      await game.startTwoPlayerGame("1212121");
      await game.link("History").click();
      await game.import(readFixture("history-v1.json"));
      await game.button("Link a device").click();
      await game.button("Show this device’s code").click();
      await expectNoAxeViolations(page);
      await game.button("Close").click();
      await game.historyEntries.first().click();
      await game.button("Delete").click();
      await expectNoAxeViolations(page);
    });

    test("a review passes axe", async ({ app, page }) => {
      await app.open("/analysis?pos=44444533535");
      await app.waitForReview();
      await app.button("Threats").click();
      await page.getByLabel("Paste moves").fill("4453\n12121212");
      await expectNoAxeViolations(page);
      await app.button("Play from here").click();
      await expectNoAxeViolations(page);
    });

    test("the coach's tasks and a puzzle's explanation pass axe", async ({ app, page }) => {
      await app.open("/analysis?pos=436375633353447&moment=10");
      for (const task of ["Watch it", "Find a better move", "Try to stop it", "Swap sides", "Show the proof"]) {
        await app.button(task).click();
        await expectNoAxeViolations(page);
      }
      await app.open("/puzzles");
      await app.button("Answer").click();
      await app.button("Why?").click();
      await expect(page.locator(".explanation-panel .coach-text")).not.toBeEmpty();
      await expectNoAxeViolations(page);
    });

    test("the lessons, the opening explorer and the drills pass axe", async ({ app, page }) => {
      for (const path of LEARN_PATHS) {
        await app.open(path);
        await expectNoAxeViolations(page);
      }
    });

    test("the lab passes axe", async ({ app, page }) => {
      await app.open("/minimax?pos=4453&depth=2");
      for (const level of [0, 1]) await page.locator(".nodes").nth(level).getByRole("button").first().click();
      await expectNoAxeViolations(page);
    });

    test("every page passes axe when it first opens", async ({ app, page, expectedErrors }) => {
      expectedErrors.push(/404/);
      for (const [path] of [...PAGES, ["/nowhere"]]) {
        await app.open(path);
        await expectNoAxeViolations(page);
      }
    });
  });
}
