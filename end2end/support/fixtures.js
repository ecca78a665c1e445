// The Playwright fixtures that the specs share: databases, servers, tabs and extra devices.
import { test as base, expect } from "@playwright/test";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GamePage } from "./game-page.js";
import { Postgres } from "./postgres.js";
import { ROOT, Server } from "./server.js";

export { expect };

/** Reads a sample of a stored format from tests/fixtures, which the Rust tests also use. */
export const readFixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8");

/**
 * Matches the console errors that Chromium logs for a failed request. A page can't suppress them.
 */
export const NETWORK_FAILURE = /net::ERR_|Failed to load resource|when fetching the script/;

export const test = base.extend({
  /** The database engine: "sqlite" or "postgres". */
  engine: ["sqlite", { option: true }],

  postgres: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const postgres = new Postgres();
      await use(postgres);
      await postgres.remove();
    },
    { scope: "worker" },
  ],

  /** The URL of an empty database. */
  database: async ({ engine, postgres }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
    await use(engine === "postgres" ? await postgres.createDatabase() : `sqlite:${join(folder, "games.db")}`);
    rmSync(folder, { recursive: true });
  },

  /** Starts a server on the test's database. */
  startServer: async ({ database }, use) => {
    const servers = [];
    await use((...args) => {
      const server = Object.assign(new Server(["--database-url", database, ...args]), { env: { FOURFALL_LOG: "fourfall=debug,info" } });
      servers.push(server);
      return server.start();
    });
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  },

  server: async ({ startServer }, use) => use(await startServer()),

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

  /** Opens the app in a new browser context, which has its own storage and cookies. */
  newDevice: async ({ browser, server }, use) => {
    const [contexts, crashes] = [[], []];
    await use(async (path = "/history", url = server.url) => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on("weberror", (error) => crashes.push(String(error.error())));
      return new GamePage(await context.newPage(), url).open(path);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(crashes).toEqual([]);
  },

  /** A tab on the play page. */
  game: async ({ app }, use) => use(await app.open()),
});
