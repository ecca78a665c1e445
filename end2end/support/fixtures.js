import { test as base, expect } from "@playwright/test";
import { GamePage } from "./game-page.js";
import { Server } from "./server.js";

export { expect };

/** What Chromium prints when a request cannot be made. A page has no way to keep it quiet. */
export const NETWORK_FAILURE = /net::ERR_|Failed to load resource/;

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.stop("SIGKILL");
  },

  /** Any console error or uncaught exception fails the test, unless it matches a pattern pushed here. */
  expectedErrors: async ({ context }, use) => {
    const [expected, errors] = [[], []];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    await use(expected);
    expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
  },

  /** A tab that has not opened the app yet. */
  app: async ({ server, page, expectedErrors }, use) => {
    void expectedErrors;
    await use(new GamePage(page, server.url));
  },

  /** A tab on the play page. */
  game: async ({ app }, use) => use(await app.open()),
});
