// Measures move latency, memory and CPU with many live games on loopback: `live [GAMES]
// [POSTGRES_URL]`. With PostgreSQL, the two players of each game use different servers.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Player } from "../support/api.js";
import { seededRng, formatLatencies } from "../support/statistics.js";
import { EventStream } from "../support/rooms.js";
import { Server } from "../support/server.js";

const [GAMES, POSTGRES] = [Number(process.argv[2] ?? 2000), process.argv[3]];
const [MOVE_INTERVAL, WARM_UP, MEASURED] = [2000, 20_000, 60_000];
/** Move sequences of different lengths, so that games end and start throughout the run. */
const SCRIPTS = ["1574644265554", "5465523554744653", "651571711647275143456752146343223234367265"];
const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
const start = () => new Server(["--database-url", POSTGRES ?? `sqlite:${join(folder, "live.db")}`, "--rate-limit", "0"]).start();
const servers = POSTGRES ? [await start(), await start()] : [await start()];
const random = seededRng(1);
const [measureFrom, measureUntil] = [performance.now() + WARM_UP, performance.now() + WARM_UP + MEASURED];
/** @type {number[]} */
const delays = [];
let failures = 0;

/** A client with one connection for its event stream and one for its calls, like a browser. */
class SimulatedBrowser extends Player {
  agent = new Agent({ keepAlive: true });
  /** @type {EventStream | undefined} */
  stream;
  /** @type {{ discs: number, sent: number } | undefined} The opponent's move, until it arrives. */
  pendingMove;

  /**
   * Calls a server function with `node:http`, because `fetch` would use most of two cores.
   * @param {string} name
   * @param {object} args
   * @returns {Promise<string>}
   */
  post(name, args) {
    return new Promise((resolve, reject) => {
      const call = request(`${this.server.url}/api/${name}`, { method: "POST", agent: this.agent }, (response) => {
        let body = "";
        response.on("data", (text) => (body += text)).on("end", () => (response.statusCode === 200 ? resolve(body) : reject(new Error(body))));
      });
      call.on("error", reject).end(JSON.stringify({ player: this.key, ...args }));
    });
  }

  /** @param {string} room */
  follow(room) {
    const stream = (this.stream = new EventStream(this.server, { room, player: this.key }, { agent: this.agent }));
    stream.onView = ({ moves }) => {
      if (!this.pendingMove || moves.length < this.pendingMove.discs) return;
      if (this.pendingMove.sent > measureFrom) delays.push(performance.now() - this.pendingMove.sent);
      this.pendingMove = undefined;
    };
    stream.ended.then(() => this.stream === stream && performance.now() < measureUntil && this.follow(room));
  }

  leave() {
    // A move that never arrived counts as arriving now.
    if (this.pendingMove && this.pendingMove.sent > measureFrom) delays.push(performance.now() - this.pendingMove.sent);
    this.stream?.close();
    this.stream = this.pendingMove = undefined;
  }
}

/** Has one pair of players play game after game, each in a new room. */
async function playGames() {
  const pair = [new SimulatedBrowser(servers[0]), new SimulatedBrowser(servers[servers.length - 1])];
  let due = performance.now() + random(WARM_UP * 0.75);
  const nextTurn = () => sleep(Math.max(0, (due += MOVE_INTERVAL) - MOVE_INTERVAL - performance.now()));
  await nextTurn();
  while (due < measureUntil) {
    try {
      const { room } = JSON.parse(await pair[0].post("create_room", { color: "red", clock: { seconds: 600, increment: 2 } }));
      await pair[1].post("join_room", { room });
      pair.forEach((browser) => browser.follow(room));
      for (const [ply, column] of [...SCRIPTS[random(SCRIPTS.length)]].entries()) {
        if (due > measureUntil) break;
        await nextTurn();
        pair[1 - (ply % 2)].pendingMove ??= { discs: ply + 1, sent: performance.now() };
        await pair[ply % 2].post("play_move", { room, ply, column: Number(column) });
      }
    } catch {
      failures++;
    }
    await sleep(MOVE_INTERVAL / 2);
    pair.forEach((browser) => browser.leave());
  }
  pair.forEach((browser) => browser.agent.destroy());
}

const readProcFile = (/** @type {Server} */ server, /** @type {string} */ file) => readFileSync(`/proc/${server.process?.pid}/${file}`, "utf8");
const serverCpuSeconds = (/** @type {Server} */ server) => readProcFile(server, "stat").split(" ").slice(13, 15).reduce((sum, ticks) => sum + Number(ticks) / 100, 0);
const machineCpuSeconds = () => cpus().reduce((sum, { times }) => sum + (times.user + times.sys + times.irq) / 1000, 0);
const cpuSeconds = () => [servers.reduce((sum, server) => sum + serverCpuSeconds(server), 0), (process.cpuUsage().user + process.cpuUsage().system) / 1e6, machineCpuSeconds()];
const coresInUse = sleep(WARM_UP).then(cpuSeconds).then(async (before) => (await sleep(MEASURED), cpuSeconds().map((after, index) => (((after - before[index]) / MEASURED) * 1000).toFixed(2))));
await Promise.all(Array.from({ length: GAMES }, playGames));

const [serverCores, clientCores, totalCores] = await coresInUse;
const percentWithin100Ms = (delays.filter((delay) => delay <= 100).length / delays.length) * 100;
console.log(`${GAMES} games, ${((delays.length / MEASURED) * 1000).toFixed(0)} moves a second, ${failures} calls failed`);
console.log(`From sending a move to the other player's stream: ${formatLatencies(delays)}; ${percentWithin100Ms.toFixed(2)}% within 100 ms`);
console.log(`Peak resident memory: ${servers.map((server) => (Number(readProcFile(server, "status").match(/VmHWM:\s+(\d+)/)?.[1]) / 1000).toFixed(0)).join(" and ")} MB`);
console.log(`Cores in use: ${serverCores} by the servers, ${clientCores} by the clients, ${totalCores} in all`);
await Promise.all(servers.map((server) => server.stop()));
rmSync(folder, { recursive: true });
