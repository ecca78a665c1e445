// An acknowledged write is never lost, whatever else is going on.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, sampleGame, sampleGames } from "../support/api.js";
import { seededDraws } from "../support/figures.js";
import { expect, test } from "../support/fixtures.js";
import { hasSerialOrder } from "../support/model.js";

const KINDS = ["register_player", "record_game", "upload_changes", "delete_game", "set_opponent", "get_opponent", "list_games", "delete_player", "replace_key"];
/** Enough for a merge or an erasure to take several transactions. */
const LONG_HISTORY = 2200;

/** One seed's calls: a few in turn, many at once, and then a look under every key. */
async function race(servers, seed) {
  const draw = seededDraws(seed);
  const pick = (items) => items[draw(items.length)];
  const keys = Array.from({ length: 3 }, () => new Player(servers[0]).key);
  const games = Object.fromEntries(["a", "b", "c"].map((name, index) => [name, sampleGame(LONG_HISTORY + index)]));
  const [calls, newKeys] = [[], []];

  const listed = async (player, limit) => {
    const { body } = await player.call("list_games", { limit });
    if (body.code) return body.code;
    const ids = limit === 500 ? await player.ids() : body.games.map(({ id }) => id);
    const names = Object.keys(games).filter((name) => ids.includes(games[name].id));
    const old = ids.length - names.length;
    return [...names, ...(old === 0 ? [] : [old === LONG_HISTORY || limit < 500 ? "old" : `${old} old`])].join();
  };
  const answer = async (player, { name, other, game, opponent, limit = 10 }) => {
    if (name === "list_games") return listed(player, limit);
    if (game === "old") return player.upload(sampleGames(LONG_HISTORY)).then(() => "ok");
    const args = {
      record_game: { game: games[game] },
      upload_changes: { games: [games[game]] },
      delete_game: { id: games[game]?.id },
      set_opponent: { opponent },
      merge_player: { former: other },
      replace_key: { new: other },
    };
    const { body } = await player.call(name, args[name]);
    if (name === "get_opponent") return body?.code ?? body;
    return body?.code ?? body?.refused?.[0]?.[1].code ?? (body === null && other ? "nobody" : "ok");
  };
  const make = async (call, server = pick(servers)) => {
    const began = performance.now();
    calls.push({ ...call, began, answer: await answer(new Player(server, call.key), call), answered: performance.now() });
  };
  const anyCall = (name) => {
    const other = name === "replace_key" ? new Player(servers[0]).key : name === "merge_player" ? pick(keys) : undefined;
    if (name === "replace_key") newKeys.push(other);
    return { name, key: pick(keys), other, game: pick(Object.keys(games)), opponent: pick(["easy", "hard"]) };
  };

  const isLong = seed % 10 === 0;
  if (isLong) await make({ name: "upload_changes", key: keys[0], game: "old" });
  for (let turn = 0; turn < 4; turn++) await make(anyCall(pick(["record_game", "record_game", "delete_game", "set_opponent"])));
  const racers = [{ name: "merge_player", key: keys[1], other: keys[0] }, ...Array.from({ length: 6 }, () => anyCall(draw(4) ? pick(KINDS) : "merge_player"))];
  await Promise.all(racers.map((call) => [call, pick(servers), draw(isLong ? 40 : 3)]).map(([call, server, delay]) => sleep(delay).then(() => make(call, server))));

  // A game under each key shows which of them have become one player.
  for (const [index, key] of [...keys, ...newKeys].entries()) {
    games[`k${index}`] = sampleGame(LONG_HISTORY + 3 + index);
    await make({ name: "record_game", key, game: `k${index}` });
    await make({ name: "list_games", key, limit: 500 });
    await make({ name: "get_opponent", key });
  }
  return calls;
}

test("the model's check refuses a write that is acknowledged and lost", () => {
  const record = { name: "record_game", key: "former", game: "a", answer: "ok", began: 0, answered: 2 };
  const merge = { name: "merge_player", key: "player", other: "former", answer: "ok", began: 1, answered: 3 };
  const found = (answer) => hasSerialOrder([record, merge, { name: "list_games", key: "player", answer, began: 4, answered: 5 }]);
  expect([found("a"), found("")]).toEqual([true, false]);
});

for (const engine of ["sqlite", "postgres"]) {
  test.describe(`on ${engine}`, () => {
    test.use({ engine });

    test("calls of every kind, at once, end as some serial order of them would", async ({ startServer }) => {
      test.slow();
      const first = await startServer("--rate-limit", "0");
      // An SQLite file has only one server.
      const servers = [first, engine === "sqlite" ? first : await startServer("--rate-limit", "0")];
      for (let seed = 1; seed <= Number(process.env.FOURFALL_RACES ?? 120); seed++) {
        const calls = await race(servers, seed);
        expect(hasSerialOrder(calls), `seed ${seed}: ${JSON.stringify(calls)}`).toBe(true);
      }
    });

    test("a call with an epoch that overlaps a large merge is never told that its data is gone", async ({ server }) => {
      const [player, former, game] = [new Player(server), new Player(server), sampleGame()];
      await former.upload(sampleGames(10_000));
      const epoch = (await former.call("register_player")).body;
      const merge = player.call("merge_player", { former: former.key });
      await sleep(30);
      const { body } = await former.call("record_game", { game, epoch });
      expect((await merge).status).toBe(200);
      expect([body.code ?? "ok", (await player.ids()).length]).toEqual(body.code ? ["start_over", 10_000] : ["ok", 10_001]);
    });

    test("opposite merges at once both succeed", async ({ startServer }) => {
      const server = await startServer("--rate-limit", "0");
      for (let pair = 0; pair < 60; pair++) {
        const [one, other] = [new Player(server), new Player(server)];
        await Promise.all([one.record(sampleGame()), other.record(sampleGame())]);
        const answers = await Promise.all([one.call("merge_player", { former: other.key }), other.call("merge_player", { former: one.key })]);
        expect([...answers.map(({ status }) => status), (await one.ids()).length]).toEqual([200, 200, 2]);
      }
    });
  });
}

test.describe(() => {
  test.use({ engine: "postgres" });

  test("one player's stuck lock holds up nobody else, and their writes go through once it is let go", async ({ server, database }) => {
    const [stuck, other] = [new Player(server), new Player(server)];
    const epoch = (await stuck.call("register_player")).body;
    const holder = spawn(join(process.env.POSTGRES_BIN ?? "", "psql"), ["-qAt", database]);
    holder.stdin.write(`BEGIN; SELECT 1 FROM players WHERE epoch = ${epoch} FOR UPDATE;\n`);
    await once(holder.stdout, "data");

    let answered = 0;
    const writes = Promise.all(sampleGames(40).map((game) => stuck.record(game).finally(() => answered++)));
    for (const game of sampleGames(20)) expect(await other.record(game)).toBe(200);
    expect([(await fetch(`${server.url}/healthz`)).status, answered]).toEqual([200, 0]);
    holder.stdin.end();
    expect(new Set(await writes)).toEqual(new Set([200]));
  });
});
