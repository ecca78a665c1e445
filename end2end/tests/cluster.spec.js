// Several servers behind nginx or PgBouncer, with the configuration from docs/hosting.md.
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Player, sampleGames } from "../support/api.js";
import { hostingDocSnippet } from "../support/docs.js";
import { test as base, expect, NETWORK_FAILURE } from "../support/fixtures.js";
import { playerCard, invite, joinGame, playMoves } from "../support/live-game.js";
import { freePort, startProcess, UNPRIVILEGED } from "../support/processes.js";
import { PAGES } from "../support/pages.js";
import { EventStream, startLiveGame } from "../support/rooms.js";
import { Server } from "../support/server.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
    chmodSync(folder, 0o777);
    await use(folder);
    rmSync(folder, { recursive: true, maxRetries: 5 });
  },

  /** Two servers behind nginx, configured as documented except for addresses, paths and TLS. */
  cluster: async ({ startServer, folder }, use) => {
    const [servers, port] = [[await startServer("--trust-proxy"), await startServer("--trust-proxy")], await freePort()];
    const site = hostingDocSnippet("upstream fourfall")
      .replace(/10\.0\.0\.(\d):3000/g, (_, number) => new URL(servers[number - 1].url).host)
      .replace(/listen .*/, `listen 127.0.0.1:${port};`)
      .replace(/ssl_cert.*/g, "")
      .replace("/var/cache/nginx/fourfall", "cache");
    const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`).join("");
    writeFileSync(join(folder, "nginx.conf"), `daemon off; pid pid; error_log stderr; events {} http { access_log off; ${folders} ${site} }`);
    const stop = await startProcess("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], port);
    await use({ servers, url: `http://127.0.0.1:${port}` });
    stop();
  },
});

test.use({ engine: "postgres" });

test("the same binary with the same options serves identical bytes on every start", async () => {
  const snapshotSite = async () => {
    const server = await new Server().start();
    const paths = [...PAGES.map(([path]) => path), "/sw.js", "/manifest.webmanifest", "/nowhere"];
    const responses = await Promise.all(paths.map((path) => fetch(server.url + path)));
    const snapshots = await Promise.all(responses.map(async (response) => [response.headers.get("etag"), response.headers.get("content-security-policy"), await response.text()]));
    await server.stop();
    return snapshots;
  };
  expect(await snapshotSite()).toEqual(await snapshotSite());
});

test("behind nginx, a browser loads, plays and syncs while each server is killed in turn", async ({ app, cluster, newDevice }) => {
  app.url = cluster.url;
  await app.open();
  await app.play("45");
  await cluster.servers[0].stop("SIGKILL");
  await app.play("36");
  await app.link("History").click();
  await app.waitForSync();
  await app.waitForOfflineReady();

  await cluster.servers[0].start();
  await app.chooseFile(sampleGames(3000));
  await app.page.waitForRequest(/upload_changes/);
  await cluster.servers[1].stop("SIGKILL");
  await app.expectGameCount(3001);
  await app.waitForSync();
  expect(await new Player(cluster, await app.playerKey()).gameIds()).toHaveLength(3001);
  await (await newDevice("/", cluster.url)).play("4");
  await expect(app.notices.filter({ hasText: /new version/ })).toHaveCount(0);
});

test("a live game across two servers continues while each server is killed in turn", async ({ app, cluster, newDevice, expectedErrors }) => {
  expectedErrors.push(NETWORK_FAILURE);
  app.url = cluster.url;
  const friend = await joinGame(await newDevice(await invite(app, { clock: "3+2" }), cluster.servers[1].url));
  await playMoves([app, friend], "12");
  await expect(playerCard(app, "yellow")).toContainText("Connected");
  await cluster.servers[0].stop("SIGKILL");
  await playMoves([app, friend], "12");
  await cluster.servers[0].start();
  await cluster.servers[1].stop("SIGKILL");
  await expect(app.status).toContainText("Your turn");
  await app.column(1).click();
  await expect(app.status).toContainText("Your friend’s turn");
  await cluster.servers[1].start();
  await friend.expectMoves("12121");
  await playMoves([app, friend], "21");
  await expect(friend.result).toContainText("Your friend wins!");
});

test("nginx forwards a room's events without buffering them", async ({ cluster }) => {
  const { room, move } = await startLiveGame(cluster);
  const stream = new EventStream(cluster, { room });
  await move(0, 4);
  await expect.poll(() => stream.lastView?.moves, { timeout: 5000 }).toBe("4");
  stream.close();
});

test.describe(() => {
  // A service worker would cache every file, and hide any that the upgrade removes.
  test.use({ serviceWorkers: "block" });

  test("a rolling upgrade doesn't break a page that is already open", async ({ app, page, cluster, browser }) => {
    const versionForNewVisitor = async () => {
      const visitor = await browser.newPage({ serviceWorkers: "allow" });
      await visitor.goto(cluster.url);
      await expect(visitor.locator("html[data-offline-ready]")).toBeAttached({ timeout: 45_000 });
      return visitor.locator("html").getAttribute("data-version").finally(() => visitor.close());
    };
    // Changing an option changes the site's version, as a new binary would.
    const upgrade = async (server) => {
      await server.stop();
      server.args.push("--origin", "https://four.example.org");
      await server.start();
    };
    app.url = cluster.url;
    await app.open();
    const oldVersion = await page.locator("html").getAttribute("data-version");
    expect(await versionForNewVisitor()).toBe(oldVersion);

    await upgrade(cluster.servers[0]);
    for (let tabs = 0; tabs < 3; tabs++) await (await app.secondTab("/puzzles")).page.close();
    await app.play("4536");
    await upgrade(cluster.servers[1]);
    expect(await versionForNewVisitor()).not.toBe(oldVersion);
    for (const encoding of ["identity", "gzip", "br"]) {
      const script = await fetch(`${cluster.url}/assets/${oldVersion}/boot.js`, { headers: { "accept-encoding": encoding } });
      expect([script.status, await script.text()], encoding).toEqual([200, expect.stringContaining("hydrate")]);
    }
    await app.link("Review this game").click();
    await app.waitForReview();
    await app.link("History").click();
    await app.waitForSync();
  });
});

test("behind PgBouncer, two busy servers can record, merge, stream and erase", async ({ database, folder }) => {
  const [direct, port] = [new URL(database), await freePort()];
  const settings = `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any`;
  writeFileSync(join(folder, "pgbouncer.ini"), `[databases]\n* = host=127.0.0.1 port=${direct.port} user=fourfall\n${hostingDocSnippet("[pgbouncer]")}${settings}\n`);
  const stop = await startProcess("pgbouncer", [join(folder, "pgbouncer.ini")], port, UNPRIVILEGED);
  const start = () => new Server(["--database-url", Object.assign(direct, { port }).href]).start();
  const [server, secondServer] = [await start(), await start()];
  try {
    const writes = Array.from({ length: 200 }, (_, index) => new Player(index % 2 ? server : secondServer).recordGame(sampleGames(1)[0]));
    expect(new Set(await Promise.all(writes))).toEqual(new Set([200]));
    const [player, formerPlayer, games] = [new Player(server), new Player(server), sampleGames(40)];
    expect(new Set(await Promise.all(games.map((game, index) => (index % 2 ? player : formerPlayer).recordGame(game))))).toEqual(new Set([200]));
    await server.stop();
    await server.start();
    await player.call("merge_player", { former: formerPlayer.key });
    expect(await formerPlayer.gameIds()).toHaveLength(40);
    const { room, move } = await startLiveGame(server);
    const stream = new EventStream(server, { room, once: true, after: 2 });
    await move(0, 4);
    await stream.ended;
    expect(stream.lastView.moves).toBe("4");
    await player.call("delete_player");
    expect([await formerPlayer.gameIds(), (await fetch(`${server.url}/healthz`)).status]).toEqual([[], 200]);
  } finally {
    await Promise.all([server.stop(), secondServer.stop()]);
    stop();
  }
});
