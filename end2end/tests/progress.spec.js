// How progress in puzzles, lessons and practice is stored in the browser.
import { Player } from "../support/api.js";
import { expect, NETWORK_FAILURE, readFixture, test } from "../support/fixtures.js";

const queuedKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => /^fourfall\.(history\.progress\.|puzzles$|daily$|lessons$)/.test(key)));
const kinds = async (app) => (await app.storedProgress()).map(({ kind }) => kind);

/** Gives up the daily puzzle, which records a puzzle attempt and a daily result. */
async function giveUpDailyPuzzle(app) {
  await app.open("/puzzles?daily");
  await app.button("Give up").click();
}

test("progress in the three old localStorage documents is migrated to IndexedDB and uploaded", async ({ app, page, server }) => {
  const documents = { puzzles: readFixture("puzzles-v1.json"), daily: readFixture("daily-v1.json"), lessons: readFixture("progress-v1.json") };
  await app.openBlank();
  await page.evaluate((documents) => Object.entries(documents).forEach(([name, text]) => localStorage.setItem(`fourfall.${name}`, text)), documents);
  // Day 20,813 since the Unix epoch. The merged fixtures have the three days before it solved.
  await page.clock.setFixedTime(new Date(20_813.5 * 86_400_000));
  await app.open();
  await expect(page.locator(".daily-link")).toContainText("3");
  await expect.poll(() => queuedKeys(page)).toEqual([]);

  const { attempts } = JSON.parse(documents.puzzles);
  const [, ...days] = JSON.parse(documents.daily).days;
  const expected = [...attempts.map((attempt) => ({ kind: "puzzle", ...attempt })), ...days.map((day) => ({ kind: "daily", ...day })), ...JSON.parse(documents.lessons).progress];
  const stored = await app.storedProgress();
  expect(stored).toHaveLength(expected.length);
  expect(stored).toEqual(expect.arrayContaining(expected));
  await app.link("History").click();
  const entriesOnServer = async () => (await new Player(server, await app.playerKey()).call("list_changes", { progress: 0 })).body.progress?.all?.length;
  await expect.poll(entriesOnServer).toBe(expected.length);
});

test("progress that IndexedDB rejects stays queued, shows after a reload, and is saved later", async ({ app, page }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key === "progress" && !sessionStorage.hasRoom) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await giveUpDailyPuzzle(app);
  await app.open("/puzzles?daily");
  await expect(page.locator(".daily-result")).toBeVisible();
  expect([await kinds(app), (await queuedKeys(page)).length]).toEqual([[], 2]);

  await page.evaluate(() => (sessionStorage.hasRoom = "yes"));
  await app.reload();
  await expect.poll(async () => [await kinds(app), await queuedKeys(page)]).toEqual([["daily", "puzzle"], []]);
});

test("progress is saved to IndexedDB when localStorage has no room to queue it", async ({ app, page }) => {
  await page.addInitScript(() => {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      if (key.startsWith("fourfall.history.progress.")) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await giveUpDailyPuzzle(app);
  await expect.poll(() => kinds(app)).toEqual(["daily", "puzzle"]);
});

test("another open tab shows new progress", async ({ app }) => {
  await app.open();
  const secondTab = await app.secondTab("/puzzles");
  await expect(secondTab.page.locator(".score")).not.toContainText("of 1");
  await giveUpDailyPuzzle(app);
  await expect(secondTab.page.locator(".score")).toContainText("of 1");
});

test("damaged progress is reported, set aside, and fetched again from the server", async ({ app, page, server }) => {
  await giveUpDailyPuzzle(app);
  const entriesOnServer = async () => (await new Player(server, await app.playerKey()).call("list_changes", { progress: 0 })).body.progress?.all?.length;
  await expect.poll(() => entriesOnServer().catch(() => 0)).toBe(2);
  await app.link("History").click();
  await expect.poll(() => app.readObjectStore("outbox")).toEqual({});
  await page.goto("about:blank");
  await app.openBlank();
  await app.writeObjectStores({ documents: { progress: "{" } }, 3);
  await app.open("/puzzles");
  await expect(app.notices).toContainText("couldn’t read your progress");
  await expect.poll(() => kinds(app)).toEqual(["daily", "puzzle"]);
  expect((await app.readObjectStore("documents"))["progress.damaged.0"]).toBe("{");
});

test("an open tab repairs progress that gets damaged, without a copy on the server", async ({ app, page, server, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  await app.open("/puzzles?daily");
  await app.waitForOfflineReady();
  await server.stop();
  await app.button("Give up").click();
  await expect.poll(() => kinds(app)).toEqual(["daily", "puzzle"]);
  await app.writeObjectStores({ documents: { progress: "{" } }, 3);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(app.notices.filter({ hasText: "couldn’t read your progress" })).toBeVisible();
  expect(await kinds(app)).toEqual(["daily", "puzzle"]);
});
