import { Player, sampleGame, sampleGames } from "../support/api.js";
import { expect, test } from "../support/fixtures.js";
import { runSql } from "../support/sql.js";

for (const engine of ["sqlite", "postgres"]) {
  test.describe(`the server functions on ${engine}`, () => {
    test.use({ engine });

    test("a game is stored with the result that the server finds, once", async ({ server }) => {
      const [player, game] = [new Player(server), sampleGame(0, { result: "yellow", novelty: 1 })];
      const stored = { id: game.id, moves: "1212121", red: "human", yellow: "classic", finished_at: game.finished_at, assisted: false, result: "red" };
      const answers = await Promise.all(Array.from({ length: 8 }, () => player.call("record_game", { game })));
      for (const answer of answers) expect([answer.status, answer.body]).toEqual([200, stored]);
      expect(await player.record({ ...game, moves: "7172737" })).toBe(409);

      const full = sampleGame(3, { started_at: "2024-12-31T23:00:00.5Z", assisted: true });
      await player.record(full);
      expect(await player.games()).toEqual([{ ...full, result: "draw" }, stored]);
    });

    test("progress is merged, checked, limited, passed on by a link, and erased", async ({ server, database }) => {
      const [player, other] = [new Player(server), new Player(server)];
      const day = (day, solved = true) => ({ kind: "daily", day, misses: 0, solved });
      const send = async (who, progress) => (await who.call("upload_changes", { progress })).body;
      const copy = async (progress = 0) => (await player.call("list_changes", { progress })).body.progress;
      const { progress: first } = await send(player, [day(1, false), day(2)]);
      expect((await send(player, [day(2, false)])).progress).toEqual({ before: first.after, after: first.after, refused: 0 });
      expect([await copy(first.after), (await player.call("list_changes")).body.progress]).toEqual([undefined, undefined]);

      await send(other, [day(1), day(3)]);
      await player.call("merge_player", { former: other.key });
      expect((await copy(first.after)).all).toEqual([day(1), day(2), day(3)]);

      for (const [effort, cause] of [
        [day(-1), "item 0 of `progress`"],
        [{ kind: "exercise", lesson: "'; --", position: "4", clean: true }, "item 0 of `progress`"],
        [{ kind: "exercise", lesson: "four", position: "4444444", clean: true }, "column 4 is full"],
        [{ kind: "nap" }, "unknown variant"],
      ]) {
        expect(await send(player, [effort])).toMatchObject({ code: "bad_request", message: expect.stringContaining(cause) });
      }
      const days = (from, count) => Array.from({ length: count }, (_, index) => day(from + index));
      expect((await send(player, days(10, 501))).message).toContain("500");
      for (let from = 10; from < 19_510; from += 500) await send(player, days(from, 500));
      expect((await send(player, days(30_000, 500))).progress.refused).toBe(3);
      const third = new Player(server);
      await send(third, [day(40_000)]);
      expect((await player.call("merge_player", { former: third.key })).status).toBe(403);

      for (const who of [player, third]) await who.call("delete_player");
      expect(runSql(database, "SELECT COUNT(*) FROM progress;")).toBe("0");
    });

    test("one new progress entry is all that another device has to fetch, and the whole is compressed", async ({ server }) => {
      const [player, day] = [new Player(server), (day, solved = true) => ({ kind: "daily", day, misses: 0, solved })];
      const fetchSince = (progress) => player.call("list_changes", { progress, progress_delta: true });
      await player.call("upload_changes", { progress: Array.from({ length: 500 }, (_, number) => day(number, false)) });
      const first = await fetchSince(0);
      expect([first.body.progress.all.length, first.headers.get("content-encoding")]).toEqual([500, "gzip"]);
      for (const entry of [day(7), day(900)]) await player.call("upload_changes", { progress: [entry] });
      expect((await fetchSince(first.body.progress.stamp)).body.progress.changed).toEqual([day(7), day(900)]);
      // As after a restored backup.
      expect((await fetchSince(12_345)).body.progress.all).toHaveLength(501);
    });

    test("what is illegal, unfinished or malformed gets a 400 with the cause", async ({ server }) => {
      const player = new Player(server);
      for (const [args, cause] of [
        [{ game: sampleGame(0, { moves: "4453" }) }, "unfinished"],
        [{ game: sampleGame(0, { moves: "12121212" }) }, "move 8: the game was already won"],
        [{ game: sampleGame(0, { moves: "4444444" }) }, "column 4 is full"],
        [{ game: sampleGame(0, { id: "'; DROP TABLE games; --" }) }, "UUID"],
        [{ game: sampleGame(0, { red: "robot" }) }, "no such seat"],
        [{ game: sampleGame(0, { finished_at: "today" }) }, "a time must"],
        [{ game: sampleGame(), player: "+".padEnd(32, "0") }, "32 hex digits"],
        [{}, "missing field `game`"],
      ]) {
        const { status, body } = await player.call("record_game", args, { accept: "text/html", referer: server.url });
        expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
      }
      expect((await player.call("list_games", { cursor: "\0" })).status).toBe(400);
      expect((await player.call("list_changes")).body.epoch).toBe(null);
    });

    test("pages run newest first and miss nothing, even among equal times", async ({ server }) => {
      const player = new Player(server);
      const games = Array.from({ length: 12 }, (_, number) => sampleGame(Math.floor(number / 4)));
      await player.call("upload_changes", { games });
      const expected = games.toSorted((a, b) => (a.finished_at + a.id < b.finished_at + b.id ? 1 : -1)).map(({ id }) => id);
      for (const limit of [1, 3, 12]) expect(await player.ids(limit)).toEqual(expected);
      expect((await player.call("list_games", { limit: 12 })).body.next_cursor).toBe(null);
    });

    test("a deleted game stays deleted, and a deleted player is as one unknown", async ({ server }) => {
      const [player, [gone, kept]] = [new Player(server), sampleGames(2)];
      await player.call("upload_changes", { games: [gone, kept] });
      await player.call("set_opponent", { opponent: "hard" });
      await player.call("delete_game", { id: gone.id });
      expect([await player.record(gone), await player.ids(), (await player.call("get_opponent")).body]).toEqual([410, [kept.id], "hard"]);

      const { epoch } = (await player.call("list_changes")).body;
      await player.call("delete_player");
      for (const [name, args] of [["record_game", { game: kept }], ["set_opponent", { opponent: "easy" }], ["list_changes", {}]]) {
        expect((await player.call(name, { ...args, epoch })).body.code).toBe("player_deleted");
      }
      expect([await player.ids(), (await player.call("get_opponent")).body]).toEqual([[], null]);
      expect(await player.record(gone)).toBe(200);
    });

    test("the feed gives each change once, in the server's order", async ({ server }) => {
      const [player, games] = [new Player(server), sampleGames(501).reverse()];
      await player.call("upload_changes", { games: games.slice(0, 500) });
      await player.record(games[500]);
      const first = (await player.call("list_changes")).body;
      expect([first.games.map(({ id }) => id), first.more]).toEqual([games.slice(0, 500).map(({ id }) => id), true]);

      await player.call("delete_game", { id: games[7].id });
      const second = (await player.call("list_changes", { after: first.place })).body;
      expect(second).toMatchObject({ games: [{ id: games[500].id }], deleted: [games[7].id], more: false });
      expect((await player.call("list_changes", { after: second.place })).body).toMatchObject({ games: [], deleted: [] });
    });

    test("one player can neither read nor change another's games", async ({ server }) => {
      const [owner, other, game] = [new Player(server), new Player(server), sampleGame()];
      await owner.call("upload_changes", { games: [game, sampleGame(1)] });
      await owner.call("set_opponent", { opponent: "easy" });
      const before = (await owner.call("list_changes")).body;
      const cursor = (await owner.call("list_games", { limit: 1 })).body.next_cursor;

      expect((await other.call("list_games", { cursor })).body.games).toEqual([]);
      expect((await other.call("get_opponent")).body).toBe(null);
      expect((await other.call("list_changes", { epoch: before.epoch })).status).toBe(410);
      expect((await other.call("delete_game", { id: game.id, epoch: before.epoch })).status).toBe(410);
      expect(await other.record({ ...game, moves: "7172737" })).toBe(200);
      await other.call("delete_game", { id: game.id });
      await other.call("delete_player");
      expect((await owner.call("list_changes")).body).toEqual(before);
    });

    test("merging makes two players one, under either key", async ({ server }) => {
      const [one, other, games] = [new Player(server), new Player(server), sampleGames(3)];
      expect((await one.call("merge_player", { former: other.key })).body).toBe(null);
      await one.call("upload_changes", { games: games.slice(0, 2) });
      const { epoch } = (await other.call("upload_changes", { games: games.slice(1) })).body;
      await other.call("set_opponent", { opponent: "easy" });
      for (const [player, former] of [[one, other], [other, one]]) {
        expect((await player.call("merge_player", { former: former.key })).status).toBe(200);
      }
      expect((await other.call("list_changes", { epoch })).body.code).toBe("start_over");
      for (const player of [one, other]) {
        expect((await player.call("list_changes")).body.games.map(({ id }) => id)).toEqual(games.map(({ id }) => id));
        expect((await player.call("get_opponent")).body).toBe("easy");
      }
      await other.call("delete_player");
      expect(await one.ids()).toEqual([]);
    });

    test("a merge keeps every deletion and every game, and counts a shared game once", async ({ startServer }) => {
      const server = await startServer("--max-games", "8");
      const [one, other, shared, clashing] = [new Player(server), new Player(server), sampleGames(6), sampleGame(6)];
      await one.call("upload_changes", { games: [...shared, clashing] });
      await other.call("upload_changes", { games: [...shared, { ...clashing, moves: "7172737" }] });
      await other.call("delete_game", { id: shared[0].id });
      expect((await one.call("merge_player", { former: other.key })).status).toBe(200);
      const kept = [...shared.slice(1), clashing, { moves: "7172737" }];
      expect((await one.games()).map(({ moves }) => moves).sort()).toEqual(kept.map(({ moves }) => moves).sort());
      expect(await one.record(shared[0])).toBe(410);
    });

    test("a game that did not end on the board needs an ending and a result that fit", async ({ server }) => {
      const record = (fields) => new Player(server).record(sampleGame(0, { moves: "4453", ...fields }));
      for (const [ending, result] of [["resigned", "red"], ["timeout", "yellow"], ["agreed", "draw"]]) expect(await record({ ending, result })).toBe(200);
      for (const fields of [{ ending: "resigned" }, { ending: "agreed", result: "red" }, { ending: "left", result: "red" }, { result: "red" }, { moves: "1212121", ending: "resigned", result: "red" }]) {
        expect(await record(fields)).toBe(400);
      }
    });

    test("past the limit of games a player is told so, and deleting makes room", async ({ startServer }) => {
      const [player, games] = [new Player(await startServer("--max-games", "2")), sampleGames(3)];
      const { refused } = (await player.call("upload_changes", { games })).body;
      expect(refused).toEqual([[games[2].id, { code: "too_many_games", message: "the limit for one player is 2 games" }]]);
      expect([await player.record(games[0]), await player.record(games[2])]).toEqual([200, 403]);
      await player.call("delete_game", { id: games[0].id });
      expect(await player.record(games[2])).toBe(200);

      await player.call("upload_changes", { deleted: [games[1].id, games[2].id, sampleGame().id] });
      expect((await player.call("record_game", { game: sampleGame() })).body.message).toBe("the limit for one player is 4 games, deleted ones included");
    });

    test("a reader of the feed misses nothing, also from two servers that were started together where the database allows", async ({ startServer }) => {
      const servers = engine === "postgres" ? await Promise.all([startServer(), startServer()]) : Array(2).fill(await startServer());
      const one = new Player(servers[0]);
      const players = [one, new Player(servers[1], one.key)];
      const games = sampleGames(100);
      let writing = true;
      const writes = Promise.all(games.flatMap((game) => players.map((player) => player.record(game)))).finally(() => (writing = false));
      const seen = [];
      for (let after = 0, last = false; !last; ) {
        last = !writing;
        const { body } = await players[seen.length % 2].call("list_changes", { after });
        seen.push(...body.games.map(({ id }) => id));
        after = body.place;
      }
      expect(new Set(await writes)).toEqual(new Set([200]));
      expect(seen.sort()).toEqual(games.map(({ id }) => id).sort());
    });
  });
}
