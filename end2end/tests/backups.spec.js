// Runs the backup, restore and rollback commands exactly as docs/hosting.md gives them.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { Player, sampleGames } from "../support/api.js";
import { hostingDocSnippet } from "../support/docs.js";
import { test as base, expect, readFixture } from "../support/fixtures.js";
import { BINARY } from "../support/server.js";
import { runSql } from "../support/sql.js";
import { startWriteLoad } from "../support/write-load.js";

const COMMANDS = {
  sqlite: { backUp: hostingDocSnippet("fourfall backup"), restore: hostingDocSnippet(".restore") },
  postgres: { backUp: hostingDocSnippet("pg_dump"), restore: hostingDocSnippet("pg_restore") },
};

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  folder: ({}, use, info) => (mkdirSync(info.outputDir, { recursive: true }), use(info.outputDir)),
  database: async ({ engine, postgres, folder }, use) => use(engine === "postgres" ? await postgres.createDatabase() : `sqlite:${join(folder, "fourfall.db")}`),
  shell: ({ database, folder }, use) => {
    const PATH = [dirname(BINARY), process.env.POSTGRES_BIN, process.env.PATH].filter(Boolean).join(":");
    return use((script) => promisify(execFile)("sh", ["-ec", script], { cwd: folder, env: { ...process.env, PATH, DATABASE_URL: database } }));
  },
});

for (const [engine, { backUp, restore }] of Object.entries(COMMANDS)) {
  test.describe(`on ${engine}`, () => {
    test.use({ engine });

    test("a backup made during writes contains every game acknowledged before it, and can be restored after a crash", async ({ startServer, shell }) => {
      const server = await startServer("--rate-limit", "0");
      await new Player(server).upload(sampleGames(10_000));
      const load = startWriteLoad(server);
      await load.waitForMoreWrites();
      const acknowledgedBefore = [...load.acknowledged];
      await shell(backUp);
      const maxBackedUp = load.acknowledged.length + 16;
      await load.waitForMoreWrites();
      await load.stopAndVerify();
      expect([...load.failures]).toEqual([]);

      await server.stop("SIGKILL");
      await shell(restore);
      await server.start();
      const restored = new Set(await load.player.gameIds());
      expect(acknowledgedBefore.filter((id) => !restored.has(id))).toEqual([]);
      expect(restored.size).toBeLessThanOrEqual(maxBackedUp);
    });

    // Format 1 lacks tables that later formats refer to. Format 6 is the last release's format.
    for (const [versions, key] of [[[1], "0123456789abcdef".repeat(2)], [[3, 4, 5, 6], "2".repeat(32)]]) {
      test(`a rollback restores database format ${versions.at(-1)} exactly, and the database can be upgraded again`, async ({ database, startServer, shell }) => {
        for (const version of versions) runSql(database, readFixture(`database-v${version}.${engine}.sql`));
        const dumpDatabase = async () => {
          const { stdout } = await shell(engine === "sqlite" ? "sqlite3 fourfall.db .dump" : 'pg_dump --no-owner "$DATABASE_URL"');
          // Sort the lines, because SQLite dumps the views last in a restored database.
          return stdout.split("\n").filter((line) => line && !/^(--|\\|COMMENT ON SCHEMA|REVOKE USAGE ON SCHEMA)/.test(line)).sort();
        };
        const originalDump = await dumpDatabase();
        await shell(backUp);
        const server = await startServer("--rate-limit", "0");
        const games = await new Player(server, key).listGames();
        const load = startWriteLoad(server);
        await load.waitForMoreWrites();
        await server.stop();
        load.running = false;

        await shell(restore);
        expect(await dumpDatabase()).toEqual(originalDump);
        await server.start();
        expect(await new Player(server, key).listGames()).toEqual(games);
      });
    }
  });
}

test("`fourfall backup` never overwrites a file or creates a database, and suggests pg_dump for PostgreSQL", async ({ startServer, shell, folder }) => {
  await expect(shell("fourfall backup copy.db")).rejects.toThrow(/there is no database at/);
  expect(["fourfall.db", "copy.db"].filter((name) => existsSync(join(folder, name)))).toEqual([]);
  await startServer();
  writeFileSync(join(folder, "copy.db"), "");
  await expect(shell("fourfall backup copy.db")).rejects.toThrow(/already exists/);
  expect(readFileSync(join(folder, "copy.db"), "utf8")).toBe("");
  await expect(shell("fourfall backup other.db --database-url postgres://me@localhost/four")).rejects.toThrow(/pg_dump/);
});
