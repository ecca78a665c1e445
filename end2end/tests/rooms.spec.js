// Rooms through the server functions alone, on both databases.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Player } from "../support/api.js";
import { expect, fixture, test } from "../support/fixtures.js";
import { RoomStream, startGame } from "../support/rooms.js";
import { runSql } from "../support/sql.js";

const DAY = 86_400_000;
const history = async (player) => (await player.call("list_games")).body.games;
const statuses = async (calls) => (await Promise.all(calls)).map(({ status }) => status);

for (const engine of ["sqlite", "postgres"]) {
  test.describe(`on ${engine}`, () => {
    test.use({ engine });
    /** A second server if the database can have one. */
    const another = (server, startServer) => (engine === "postgres" ? startServer() : server);

    test("a game is ruled on, lands in both histories once, and gives away no key and logs no room", async ({ server }) => {
      const [red, yellow, third] = Array.from({ length: 3 }, () => new Player(server));
      const made = await yellow.call("create_room", { color: "yellow", name: "Bob" });
      const [{ room }, replies] = [made.body, [made]];
      const call = async (player, name, args) => replies[replies.push(await player.call(name, { room, ...args })) - 1];
      expect(made.body).toMatchObject({ moves: "", status: "waiting", result: null, ending: null, you: "yellow" });
      expect((await call(yellow, "join_room")).body).toMatchObject({ status: "waiting", revision: made.body.revision });
      expect((await call(third, "get_room", { player: undefined })).body).toMatchObject({ status: "waiting", you: null });
      expect((await call(red, "join_room", { name: "Ann" })).body).toMatchObject({ status: "playing", you: "red" });

      for (const [player, name, args, status] of [
        [third, "join_room", {}, 409],
        [third, "play_move", { ply: 0, column: 1 }, 403],
        [third, "resign", {}, 403],
        [yellow, "play_move", { ply: 0, column: 1 }, 409],
        [red, "play_move", { ply: 2, column: 1 }, 409],
        ...[0, 8, -1, 1.5, "x"].map((column) => [red, "play_move", { ply: 0, column }, 400]),
        ...["0".repeat(32), "", "' OR 1=1"].map((room) => [red, "get_room", { room }, 404]),
        [red, "create_room", { color: "blue" }, 400],
        [red, "create_room", { color: "red", clock: { seconds: 4, increment: 0 } }, 400],
        [red, "create_room", { color: "red", name: "x".repeat(500) }, 400],
      ]) {
        expect((await call(player, name, args)).status, `${name} ${JSON.stringify(args)}`).toBe(status);
      }
      for (const [ply, column] of [1, 2, 1, 2, 1, 2, 1].entries()) {
        for (let tries = 0; tries < 2; tries++) expect((await call([red, yellow][ply % 2], "play_move", { ply, column })).body.moves).toHaveLength(ply + 1);
      }
      const game = { moves: "1212121", result: "red", venue: "link" };
      expect([await history(red), await history(yellow), await history(third)]).toMatchObject([[{ ...game, side: "red", friend: "Bob" }], [{ ...game, side: "yellow", friend: "Ann" }], []]);
      expect(await red.record(replies.at(-1).body.record)).toBe(200);
      expect(await red.ids()).toHaveLength(1);

      const said = JSON.stringify(replies.map(({ body }) => body));
      for (const { key } of [red, yellow]) expect(said + server.log).not.toContain(key);
      expect(server.log).toContain("play_move");
      expect(server.log + JSON.stringify(await history(red))).not.toContain(room);
    });

    test("of calls that race, one counts: for the seat, for a move, and for a rematch", async ({ server, startServer }) => {
      const servers = [server, await another(server, startServer)];
      for (let tries = 0; tries < 8; tries++) {
        const [host, guests] = [new Player(server), servers.map((it) => new Player(it))];
        const { room } = (await host.call("create_room", { color: "red", clock: { seconds: 60, increment: 1 } })).body;
        const joined = await statuses(guests.map((guest) => guest.call("join_room", { room })));
        expect(joined.toSorted()).toEqual([200, 409]);
        const guest = new Player(servers[1], guests[joined.indexOf(200)].key);

        const moved = await statuses(servers.map((it, index) => new Player(it, host.key).call("play_move", { room, ply: 0, column: index + 1 })));
        expect(moved.toSorted()).toEqual([200, 409]);
        expect((await guest.call("get_room", { room })).body.moves).toBe(String(moved.indexOf(200) + 1));

        expect((await statuses([host, guest].map((it) => it.call("resign", { room })))).toSorted()).toEqual([200, 409]);
        expect(await statuses([host, guest, host].map((it) => it.call("offer_rematch", { room, round: 1 })))).toEqual([200, 200, 200]);
        expect((await host.call("get_room", { room })).body).toMatchObject({ round: 2, you: "yellow", status: "playing", clock: { seconds: 60, increment: 1 } });
        expect([await history(host), await history(guest)]).toMatchObject([[{ ending: "resigned" }], [{ ending: "resigned" }]]);
      }
    });

    test("a clock that runs out ends the game unprompted, and a move at that instant gives one result", async ({ server, startServer }) => {
      const [other, clock] = [await another(server, startServer), { seconds: 5, increment: 0 }];
      const race = async (late) => {
        const game = await startGame(server, { clock, moves: "121212", other });
        await sleep((await game.look()).red.time_left + late);
        const { status } = await game.move(6, 1);
        const end = status === 200 ? { result: "red", moves: "1212121" } : { result: "yellow", ending: "timeout", moves: "121212" };
        expect([await game.look(), await game.look(game.yellow), await history(game.red), await history(game.yellow)]).toMatchObject([end, end, [end], [end]]);
        return status;
      };
      const idle = await startGame(server, { clock, moves: "44", other });
      const stream = new RoomStream(other, { room: idle.room });
      expect(await Promise.all([-3000, -20, -10, -5, 0, 5, 200].map(race))).toMatchObject({ 0: 200, 6: 409 });
      await expect.poll(() => stream.last).toMatchObject({ status: "over", result: "yellow", ending: "timeout" });
      stream.close();
    });

    test("a clock waits for a player who has gone, and starts when they are back", async ({ server, database }) => {
      const game = await startGame(server, { clock: { seconds: 60, increment: 0 }, moves: "4" });
      await server.stop();
      runSql(database, "UPDATE referee SET elapsed = elapsed + 61000");
      await server.start();
      expect((await game.move(1, 4)).body).toMatchObject({ moves: "44", ticking: false, red: { time_left: 60_000 } });
      expect((await game.look(game.red)).ticking).toBe(true);
    });

    test("a killed server loses no acknowledged move, and nobody loses on time for the outage", async ({ server }) => {
      const game = await startGame(server, { clock: { seconds: 5, increment: 0 }, moves: "4453" });
      await server.stop("SIGKILL");
      await sleep(5500);
      await server.start();
      expect((await game.move(4, 2)).body).toMatchObject({ status: "playing", moves: "44532" });
      await expect.poll(() => history(game.red)).toMatchObject([{ ending: "timeout", result: "red" }]);
    });

    test("a stream tells of each change and of who is connected, and ends when the server stops", async ({ server, startServer }) => {
      const other = await another(server, startServer);
      const { red, yellow, room, move } = await startGame(server, { other });
      const [reds, yellows] = [red, yellow].map((player) => new RoomStream(player.server, { room, player: player.key }));
      await expect.poll(() => [reds.last, yellows.last]).toMatchObject([{ you: "red", yellow: { connected: true } }, { you: "yellow", red: { connected: true } }]);
      await move(0, 4);
      // Well before a heartbeat would have found it.
      await expect.poll(() => yellows.last.moves, { timeout: 5000 }).toBe("4");
      yellows.close();
      await expect.poll(() => reds.last.yellow.connected).toBe(false);
      expect(await server.stop()).toBe(0);
      await reds.ended;
      expect((await reds.response).complete).toBe(true);
    });

    test("a seat follows a link and a new key, and an erasure takes the player out of the room", async ({ server, database }) => {
      const { red, yellow, room, move, look } = await startGame(server, { moves: "44" });
      const [phone, renewed] = [new Player(server), new Player(server)];
      await phone.call("merge_player", { former: red.key });
      expect([(await move(2, 4)).status, (await phone.call("list_rooms")).body]).toMatchObject([200, [{ room, you: "red" }]]);
      await phone.call("replace_key", { new: renewed.key });
      expect([(await look(red)).you, (await look(renewed)).you, (await red.call("resign", { room })).status]).toEqual([null, "red", 403]);

      const unjoined = (await renewed.call("create_room", { color: "red", name: "Annunziata" })).body.room;
      await renewed.call("delete_player");
      expect((await yellow.call("get_room", { room: unjoined })).status).toBe(404);
      expect((await look(yellow)).red).toMatchObject({ name: null, taken: false });
      if (engine === "sqlite") {
        const folder = dirname(database.replace("sqlite:", ""));
        expect(Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name)))).includes("Annunziata")).toBe(false);
      }
      expect((await yellow.call("claim_game", { room })).body).toMatchObject({ result: "yellow", ending: "timeout", abandoned: true });
      expect([await history(renewed), runSql(database, "SELECT COUNT(*) FROM players")]).toEqual([[], "1"]);
    });

    test("a game ends in one history once, whatever merge or erasure comes at the same moment", async ({ server, startServer }) => {
      const other = await another(server, startServer);
      for (let tries = 0; tries < 10; tries++) {
        const [{ red, yellow, move }, phone] = [await startGame(server, { moves: "121212" }), new Player(other)];
        const calls = [move(6, 1), phone.call("merge_player", { former: red.key }), new Player(other, yellow.key).call("delete_player")];
        expect(await statuses(calls)).toEqual([200, 200, 200]);
        expect([await history(phone), await history(yellow)]).toMatchObject([[{ moves: "1212121" }], []]);
      }
    });

    test("the friend's record keeps the name of a player who is erased, and a player who keeps games in the browser gets none", async ({ server }) => {
      const { red, yellow, room } = await startGame(server, { moves: "44" });
      await red.call("set_browser_only", { room, browser_only: true });
      expect((await red.call("resign", { room })).body.record).toMatchObject({ ending: "resigned", friend: "Bob" });
      expect(await history(red)).toEqual([]);
      await red.call("delete_player");
      expect(await history(yellow)).toMatchObject([{ friend: "Ann" }]);
    });

    test("a game is claimed after days, an idle one is ended, and its room expires", async ({ server, database }) => {
      const [claimed, idle] = [await startGame(server, { moves: "444" }), await startGame(server, { moves: "44" })];
      const unjoined = (await idle.red.call("create_room", { color: "random" })).body.room;
      const pass = async (days) => {
        await server.stop();
        runSql(database, `UPDATE referee SET elapsed = elapsed + ${days * DAY}`);
        await server.start();
      };
      const claim = () => claimed.red.call("claim_game", { room: claimed.room });
      await pass(2);
      expect((await claim()).status).toBe(409);
      await pass(6);
      expect((await claim()).body).toMatchObject({ result: "red", ending: "timeout" });
      await expect.poll(async () => (await idle.red.call("get_room", { room: unjoined })).status).toBe(404);
      await pass(23);
      await expect.poll(() => history(idle.red)).toMatchObject([{ result: "yellow", ending: "timeout" }]);
      await pass(31);
      await expect.poll(async () => (await idle.look()).code).toBe("no_such_room");
    });

    test("a room of a newer version is refused and put off, and other games go on", async ({ server, database }) => {
      const { red, room } = await startGame(server, { moves: "44" });
      const other = (await red.call("create_room", { color: "red" })).body.room;
      await server.stop();
      runSql(database, `UPDATE rooms SET state = '{"version":99}', due_at = 0 WHERE id = '${other}'`);
      await server.start();
      const calls = [red.call("resign", { room: other }), red.call("play_move", { room, ply: 2, column: 4 })];
      expect(await Promise.all(calls)).toMatchObject([{ status: 503, body: { message: expect.stringContaining("newer version") } }, { status: 200 }]);
      expect((await red.call("list_rooms")).body).toMatchObject([{ room }]);
      await expect.poll(() => Number(runSql(database, `SELECT due_at FROM rooms WHERE id = '${other}'`))).toBeGreaterThan(0);
    });

    test("format 5 of the database opens whole, and its game goes on", async ({ database, startServer }) => {
      for (const version of [3, 4, 5]) runSql(database, fixture(`database-v${version}.${engine}.sql`));
      const [player, room] = [new Player(await startServer(), "2".repeat(32)), "5f0c1d2e3a4b5c6d7e8f90a1b2c3d4e5"];
      expect((await player.call("list_rooms")).body).toMatchObject([{ room, round: 2, moves: "121212", you: "red", offer: "yellow", yellow: { name: "Bob", wins: 1, time_left: 171_000 } }]);
      await player.call("play_move", { room, ply: 6, column: 1 });
      expect((await history(player)).filter(({ friend }) => friend === "Bob")).toHaveLength(2);
    });
  });
}

test("the limits on rooms, watchers and streams are named, count each client apart, and let go", async ({ startServer }) => {
  const server = await startServer("--trust-proxy", "--max-rooms", "101", "--max-streams", "102");
  const create = (player, address = "192.0.2.1") => player.call("create_room", { color: "red" }, { "x-forwarded-for": address });
  const [keen, other] = [new Player(server), new Player(server)];
  const rooms = (await Promise.all(Array.from({ length: 100 }, () => create(keen)))).map(({ body }) => body.room);
  const refusal = (message) => ({ status: 429, body: { code: "too_many_rooms", message: expect.stringContaining(message) } });
  expect([await create(keen), await create(other), await create(other), await create(other, "192.0.2.2")]).toMatchObject([
    refusal("player is 100 open rooms"),
    { status: 200 },
    refusal("client is 101 open rooms"),
    { status: 200 },
  ]);
  await keen.call("call_off", { room: rooms.pop() });
  expect((await create(keen)).status).toBe(200);

  const streams = [];
  const open = (watch) => streams[streams.push(new RoomStream(server, watch)) - 1];
  for (let count = 0; count < 100; count++) expect(await open({ room: rooms[0] }).status).toBe(200);
  expect(await open({ room: rooms[0] }).ended).toContain("100 watchers");
  expect([await open({ room: rooms[0], player: keen.key }).status, await open({ room: rooms[1] }).status]).toEqual([200, 200]);
  expect(await open({ room: rooms[1] }).ended).toContain("102 streams");
  streams[0].close();
  await expect.poll(() => open({ room: rooms[0] }).status).toBe(200);
  streams.forEach((stream) => stream.close());
});

test("a classroom behind one address plays within the default limits, and the metrics count it", async ({ startServer }) => {
  const server = await startServer("--metrics-addr", "127.0.0.1:0");
  const games = await Promise.all(Array.from({ length: 20 }, () => startGame(server, { clock: { seconds: 600, increment: 0 }, moves: "12".repeat(3) })));
  const streams = games.flatMap(({ red, yellow, room }) => [red.key, yellow.key, undefined].map((player) => new RoomStream(server, { room, player })));
  expect(new Set(await Promise.all(streams.map(({ status }) => status)))).toEqual(new Set([200]));
  const metrics = async () => (await (await fetch(server.log.match(/http:\S+\/metrics/)[0])).text()).split("\n").filter((line) => line.startsWith("fourfall_open_"));
  expect(await metrics()).toEqual(['fourfall_open_rooms{clock="running"} 20', 'fourfall_open_rooms{clock="still"} 0', "fourfall_open_streams 60"]);
  expect(new Set(await statuses(games.map(({ move }) => move(6, 1))))).toEqual(new Set([200]));
  streams.forEach((stream) => stream.close());
  await expect.poll(metrics).toEqual(['fourfall_open_rooms{clock="running"} 0', 'fourfall_open_rooms{clock="still"} 0', "fourfall_open_streams 0"]);
});

test("a reader that stops reading holds up nobody, and catches up when it reads again", async ({ startServer }) => {
  const server = await startServer("--rate-limit", "0");
  const host = new Player(server);
  const { room } = (await host.call("create_room", { color: "red" })).body;
  const [slow, quick] = [new RoomStream(server, { room }), new RoomStream(server, { room })];
  const heard = new Map([slow, quick].map((stream) => [stream, 0]));
  for (const stream of heard.keys()) stream.onRoom = () => heard.set(stream, heard.get(stream) + 1);
  (await slow.response).pause();
  const change = async (name) => {
    for (let count = 0; count < 50; count++) await host.call("set_terms", { room, color: "red", name: `${name} ${count}` });
  };
  await Promise.all(Array.from({ length: 20 }, (_, index) => change(index)));
  const { revision } = (await host.call("get_room", { room })).body;
  await expect.poll(() => quick.last.revision).toBe(revision);
  expect(heard.get(slow)).toBeLessThan(2);
  (await slow.response).resume();
  await expect.poll(() => slow.last?.revision).toBe(revision);
  [slow, quick].forEach((stream) => stream.close());
});

test.describe(() => {
  test.use({ engine: "postgres" });

  test("a crash of PostgreSQL costs no time, and servers hear of each other's moves again", async ({ server, startServer, postgres }) => {
    const other = await startServer();
    const game = await startGame(server, { clock: { seconds: 5, increment: 60 }, moves: "44", other });
    await new RoomStream(other, { room: game.room, once: true }).ended;
    await postgres.crash();
    await sleep(5500);
    await postgres.start();
    await expect.poll(async () => (await game.move(2, 4)).body.moves).toBe("444");
    await expect.poll(async () => (await game.move(3, 4)).body.moves).toBe("4444");
    const stream = new RoomStream(other, { room: game.room });
    await stream.status;
    await game.move(4, 1);
    await expect.poll(() => stream.last?.moves, { timeout: 5000 }).toBe("44441");
    stream.close();
  });
});
