// Starts and stops the release binary as a server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BINARY = process.env.FOURFALL_BINARY ?? join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "release", "fourfall");

/** A server process on a free loopback port. It keeps the same port across restarts. */
export class Server {
  url = "";
  log = "";
  /** @type {Record<string, string>} */
  env = {};
  /** The command that starts the server. `user` has the `uid` and `gid` to run it as, if any. */
  command = [BINARY];
  user = {};
  /** @type {import("node:child_process").ChildProcess | undefined} */
  process;

  /** @param {string[]} args */
  constructor(args = ["--no-database"]) {
    this.args = args;
  }

  async start() {
    const addr = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const env = { ...process.env, DATABASE_URL: undefined, ...this.env };
    const child = spawn(this.command[0], [...this.command.slice(1), "serve", "--addr", addr, ...this.args], { env, ...this.user });
    this.process = child;
    child.stderr.on("data", (text) => (this.log += text));
    this.url = await new Promise((resolve, reject) => {
      child.stdout.once("data", (line) => resolve(String(line).match(/http:\S+/)?.[0] ?? ""));
      child.once("error", reject);
      child.once("close", () => reject(new Error(`the server stopped: ${this.log}`)));
    });
    return this;
  }

  /** @param {string[]} args options to add to the current ones */
  async restartWith(...args) {
    await this.stop();
    this.args.push(...args);
    return this.start();
  }

  /**
   * @param {NodeJS.Signals} signal
   * @returns {Promise<number | null | undefined>} the exit status
   */
  async stop(signal = "SIGTERM") {
    const child = this.process;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, "close");
    }
    return child?.exitCode;
  }
}
