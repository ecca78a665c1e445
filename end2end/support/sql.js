// Direct SQL access to a test's database.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

/**
 * Runs SQL with `sqlite3` or `psql`, and returns the output.
 * @param {string} database the database's URL
 * @param {string} input
 */
export function runSql(database, input) {
  const [program, ...args] = database.startsWith("sqlite:")
    ? ["sqlite3", "-bail", "-cmd", ".timeout 5000", database.replace("sqlite:", "")]
    : [join(process.env.POSTGRES_BIN ?? "", "psql"), "-qAtv", "ON_ERROR_STOP=1", database];
  return execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe" }).trim();
}
