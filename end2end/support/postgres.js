// Runs a temporary PostgreSQL server for the tests.
import { execFile } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort, UNPRIVILEGED } from "./processes.js";

/** A private PostgreSQL cluster on loopback, created on first use. */
export class Postgres {
  databases = 0;
  running = false;

  async createDatabase() {
    await this.start();
    const name = `test_${++this.databases}`;
    await this.run("createdb", "-h", "127.0.0.1", "-p", this.port, "-U", "fourfall", name);
    return `postgres://fourfall@127.0.0.1:${this.port}/${name}`;
  }

  async start() {
    if (!this.folder) {
      this.folder = mkdtempSync(join(tmpdir(), "fourfall-postgres-"));
      if (UNPRIVILEGED) chownSync(this.folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
      this.port = await freePort();
      await this.run("initdb", "-D", "data", "-U", "fourfall", "--auth=trust", "--no-sync", "--no-locale", "-E", "UTF8");
    }
    if (this.running) return;
    const settings = `-p ${this.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
    await this.run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", settings);
    this.running = true;
  }

  /** Simulates a crash: stops PostgreSQL with no checkpoint and no clean disconnection. */
  async crash() {
    if (this.running) await this.run("pg_ctl", "stop", "--wait", "-D", "data", "--mode=immediate");
    this.running = false;
  }

  async remove() {
    await this.crash();
    if (this.folder) rmSync(this.folder, { recursive: true });
  }

  run(program, ...args) {
    return promisify(execFile)(join(process.env.POSTGRES_BIN ?? "", program), args, { cwd: this.folder, ...UNPRIVILEGED });
  }
}
