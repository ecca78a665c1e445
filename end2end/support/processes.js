// Starts other programs that tests need on loopback, such as nginx and PgBouncer.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect } from "@playwright/test";

/** Spawn options that drop root, because PostgreSQL and PgBouncer won't run as root. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return String(port);
}

/**
 * Starts a program and waits until it listens on `port`. Returns a function that stops its process
 * group.
 */
export async function startProcess(program, args, port, options = {}) {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin`, ...options.env };
  const child = spawn(program, args, { ...options, env, detached: true, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  await once(child, "spawn");
  const state = async () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(() => "listening", () => log).finally(() => socket.destroy());
  };
  await expect.poll(state).toBe("listening");
  return () => process.kill(-child.pid, "SIGTERM");
}
