import { expect } from "@playwright/test";

/** The app in one tab, driven as a player would. */
export class GamePage {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator("[data-moves]");
    this.discs = this.board.locator(".discs .disc");
    this.status = page.getByRole("status");
    this.notices = page.locator(".notice");
    this.opponent = page.getByLabel("Opponent");
  }

  async open(path = "/") {
    await this.page.goto(this.url + path);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    await expect(this.page.locator("html[data-ready]")).toBeAttached();
    return this;
  }

  offlineReady() {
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

  column(number) {
    return this.page.getByRole("button", { name: `Column ${number}` });
  }

  moves() {
    return this.board.getAttribute("data-moves");
  }

  shows(moves) {
    return expect(this.board).toHaveAttribute("data-moves", moves);
  }

  /** Plays each column by pointer, waiting for any reply. */
  async play(columns) {
    for (const column of columns) {
      const before = await this.moves();
      await this.column(column).click();
      await this.shows(new RegExp(`^${before}${column}`));
      await expect(this.status).not.toContainText("thinking");
    }
  }

  /** Starts a game of two players and types its moves. */
  async setUp(moves) {
    await this.button("New game").click();
    await this.opponent.selectOption("human");
    await this.page.keyboard.type(moves);
    await this.shows(moves);
  }

  /** Stops the page's timers, so that the computer stays in its pause until `resume`. */
  async pause() {
    await this.page.clock.pauseAt(Date.now() + 3_600_000);
  }
}
