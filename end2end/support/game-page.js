// The page object that the specs use to drive the app.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

/** The app in one browser tab: its locators, the player's actions, and access to its IndexedDB. */
export class GamePage {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.lastSeed = 0;
    this.board = page.locator("[data-moves]");
    this.discs = this.board.locator(".discs .disc");
    this.status = page.getByRole("status");
    this.notices = page.locator(".notice");
    this.historyEntries = page.locator(".game-list a.card");
    this.marks = this.board.locator(".mark:not(.row-number)");
    this.verdict = page.locator("[data-verdict]");
    this.coach = page.locator(".coach-text");
    this.columnLabels = this.board.locator(".column-label .visually-hidden");
    this.opponent = page.getByLabel("Opponent");
    this.result = page.locator("[data-result]");
  }

  async open(path = "/") {
    await this.page.goto(this.url + path);
    return this.waitForReady();
  }

  /**
   * Opens an empty page on the site's origin, so a test can write to storage before the app runs.
   * An installed service worker bypasses this route, and serves the app instead.
   */
  async openBlank() {
    await this.page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
    await this.page.goto(`${this.url}/blank`);
  }

  async reload() {
    await this.page.reload();
    return this.waitForReady();
  }

  async waitForReady() {
    await expect(this.page.locator("html[data-ready]")).toBeAttached();
    return this;
  }

  waitForOfflineReady() {
    return expect(this.page.locator("html[data-offline-ready]")).toBeAttached();
  }

  async secondTab(path = "/") {
    return new GamePage(await this.page.context().newPage(), this.url).open(path);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  /** Goes to a page that is listed under "More", without reloading the app. */
  async openFromMore(name) {
    await this.link("More").click();
    await this.page.locator(".row-cards").getByRole("link", { name: new RegExp(`^${name}\\b`) }).click();
  }

  column(number) {
    return this.page.getByRole("button", { name: `Column ${number}` });
  }

  moves() {
    return this.board.getAttribute("data-moves");
  }

  expectMoves(moves) {
    return expect(this.board).toHaveAttribute("data-moves", moves);
  }

  /** Waits until the review has graded every move and explained every key moment. */
  waitForReview() {
    return expect(this.page.getByRole("region", { name: "Review" })).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  }

  /** Clicks each column in turn, and waits for any reply from the computer. */
  async play(columns) {
    for (const column of columns) {
      const before = await this.moves();
      await this.column(column).click();
      await this.expectMoves(new RegExp(`^${before}${column}`));
      await expect(this.status).not.toContainText("thinking");
    }
  }

  /** Starts a two-player game, and types its moves. */
  async startTwoPlayerGame(moves) {
    await this.button("New game").click();
    await this.opponent.selectOption("human");
    await this.page.keyboard.type(moves);
    await this.expectMoves(moves);
  }

  /** Saves a game against `opponent` with the player to move, and opens it on the play page. */
  async openSavedGame(moves, opponent) {
    const movers = [...moves].map((_, index) => ((moves.length - index) % 2 ? opponent : "human"));
    const player = moves.length % 2 ? "yellow" : "red";
    const game = { version: 1, moves, movers, cursor: moves.length, opponent, player, seed: ++this.lastSeed, assisted: false, started_at: Date.now() };
    if (!this.page.url().startsWith(this.url)) await this.openBlank();
    await this.page.evaluate((game) => localStorage.setItem("fourfall.game", game), JSON.stringify(game));
    return this.open();
  }

  /** Wins a game against `opponent`, with four across the bottom row. */
  async beat(opponent) {
    await this.openSavedGame("112233", opponent);
    await this.play("4");
    await expect(this.result).toBeVisible();
  }

  /** Loses a game to `opponent`, which must be strong enough to take an immediate win. */
  async loseTo(opponent) {
    await this.openSavedGame("33445", opponent);
    await this.play("7");
    await expect(this.result).toBeVisible();
  }

  /**
   * Picks a file to import on the history page. An array of games is wrapped in the export format.
   */
  async chooseFile(contents) {
    const buffer = Buffer.from(Array.isArray(contents) ? JSON.stringify({ format: "fourfall-history", version: 1, games: contents }) : contents);
    await this.page.locator("input[type=file]").setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  }

  /** Imports a file, and returns the text of the resulting notice. */
  async import(contents) {
    await this.chooseFile(contents);
    // Read and dismiss the notice in one step, because it also disappears on a timer.
    return this.notices.filter({ hasText: /imported/i }).evaluate((notice) => {
      notice.querySelector("button").click();
      return notice.textContent;
    });
  }

  async export(format) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(`Export ${format}`).click()]);
    return readFileSync(await download.path(), "utf8");
  }

  /** Links this device to the player with `key`, from the history page. */
  async enterLinkCode(key) {
    await this.button("Link a device").click();
    await this.page.getByLabel("enter the code").fill(`${this.url}/history#link=${key}`);
    await this.button("Link").click();
  }

  expectGameCount(count) {
    return expect(this.page.locator("#games")).toHaveText(count === 1 ? "1 game" : `${count} games`);
  }

  waitForSync() {
    return expect(this.page.getByText("with a copy on the server")).toBeVisible({ timeout: 60_000 });
  }

  /** Reads an IndexedDB object store into a plain object. */
  readObjectStore(name) {
    return this.page.evaluate(async (name) => {
      const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await resultOf(indexedDB.open("fourfall"));
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
      database.close();
      return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    }, name);
  }

  /** Writes `{ storeName: { key: value } }` directly to IndexedDB, opened at schema `version`. */
  writeObjectStores(stores, version = 1) {
    return this.page.evaluate(async ([stores, version]) => {
      const request = indexedDB.open("fourfall", version);
      request.onupgradeneeded = () => Object.keys(stores).forEach((name) => request.result.createObjectStore(name));
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction(Object.keys(stores), "readwrite");
      for (const [name, entries] of Object.entries(stores)) {
        for (const [key, value] of Object.entries(entries)) transaction.objectStore(name).put(value, key);
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
    }, [stores, version]);
  }

  /** The progress entries in the local database. */
  async storedProgress() {
    return JSON.parse((await this.readObjectStore("documents")).progress ?? "{}").progress ?? [];
  }

  async playerKey() {
    return JSON.parse((await this.readObjectStore("documents")).account).key;
  }

  /** Stops the page's timers, so the computer keeps "thinking" until `page.clock.resume()`. */
  async pauseClock() {
    await this.page.clock.pauseAt(Date.now() + 3_600_000);
  }
}
