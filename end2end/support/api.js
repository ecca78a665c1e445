// Sample games, and a client that calls the server functions without a browser.
import { randomBytes, randomUUID } from "node:crypto";

const FINISHED_GAMES = ["1212121", "4454326", "5465523554744653", "651571711647275143456752146343223234367265", "1574644265554"];

/**
 * A finished game's record. A higher `number` gives a later finish time.
 * @param {number} number
 * @param {object} fields
 */
export function sampleGame(number = 0, fields = {}) {
  const finished_at = new Date(Date.UTC(2025, 0, 1) + number * 1_800_000).toISOString().replace(".000", "");
  const yellow = ["classic", "easy", "hard", "human"][number % 4];
  return { id: randomUUID(), moves: FINISHED_GAMES[number % FINISHED_GAMES.length], red: "human", yellow, finished_at, ...fields };
}

/** @param {number} count */
export const sampleGames = (count) => Array.from({ length: count }, (_, number) => sampleGame(number));

/** An API client with its own player key. */
export class Player {
  /** @param {{ url: string }} server */
  constructor(server, key = randomBytes(16).toString("hex")) {
    this.server = server;
    this.key = key;
  }

  /**
   * @param {string} name
   * @param {object} args
   * @param {Record<string, string>} headers
   */
  async call(name, args = {}, headers = {}) {
    const response = await fetch(`${this.server.url}/api/${name}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify({ player: this.key, ...args }),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  /** @param {object} game */
  async recordGame(game) {
    return (await this.call("record_game", { game })).status;
  }

  /** @param {object[]} games any number of games, which are uploaded in batches */
  async upload(games) {
    for (let from = 0; from < games.length; from += 500) {
      const { status } = await this.call("upload_changes", { games: games.slice(from, from + 500) });
      if (status !== 200) throw new Error(`upload_changes answered ${status}`);
    }
  }

  /** Fetches all the player's games, following the cursor through every page. */
  async listGames(limit = 500) {
    /** @type {{ id: string, moves: string }[]} */
    const games = [];
    for (let cursor; cursor !== null; ) {
      const { status, body } = await this.call("list_games", { cursor, limit });
      if (status !== 200) throw new Error(`list_games answered ${status}`);
      games.push(...body.games);
      cursor = body.next_cursor;
    }
    return games;
  }

  async gameIds(limit = 500) {
    return (await this.listGames(limit)).map(({ id }) => id);
  }
}
