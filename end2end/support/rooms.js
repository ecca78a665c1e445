// Plays and watches live games through the API, without a browser.
import { request } from "node:http";
import { Player } from "./api.js";

/** @typedef {{ room: string, moves: string, status: string, revision: number }} Room */

/**
 * Creates a room, seats Red and Yellow, and plays `moves`.
 * @param {{ url: string }} server
 * @param {{ clock?: object, moves?: string, yellowServer?: { url: string } }} options `yellowServer` is Yellow's server
 */
export async function startLiveGame(server, { clock, moves = "", yellowServer = server } = {}) {
  const [red, yellow] = [new Player(server), new Player(yellowServer)];
  const { room } = (await red.call("create_room", { color: "red", clock, name: "Ann" })).body;
  await yellow.call("join_room", { room, name: "Bob" });
  const move = (/** @type {number} */ ply, /** @type {number} */ column) => [red, yellow][ply % 2].call("play_move", { room, ply, column });
  for (const [ply, column] of [...moves].entries()) await move(ply, Number(column));
  return { red, yellow, room, move, getRoom: async (player = red) => (await player.call("get_room", { room })).body };
}

/**
 * The event stream of a room or a tournament, by default on its own connection.
 * @template [View=Room]
 */
export class EventStream {
  /** @type {View | undefined} */
  lastView;
  /** @type {(view: View) => void} */
  onView = () => {};

  /**
   * @param {{ url: string }} server
   * @param {object} args
   * @param {import("node:http").RequestOptions} options
   */
  constructor(server, args, options = { agent: false }) {
    this.request = request(`${server.url}/api/${"tournament" in args ? "watch_tournament" : "watch_room"}`, { method: "POST", ...options });
    /** @type {Promise<import("node:http").IncomingMessage>} */
    this.response = new Promise((resolve, reject) => this.request.on("response", resolve).on("error", reject));
    this.status = this.response.then((response) => response.statusCode, () => undefined);
    /**
     * Resolves when the stream closes, with any text that wasn't an event, such as an error body.
     */
    this.ended = this.response.then((response) => this.read(response), String);
    this.request.end(JSON.stringify(args));
  }

  /** @param {import("node:http").IncomingMessage} response */
  read(response) {
    let unread = "";
    response.setEncoding("utf8").on("data", (text) => {
      const events = (unread + text).split("\n\n");
      unread = events.pop() ?? "";
      for (const event of events) this.onView((this.lastView = JSON.parse(event.slice("data:".length))));
    });
    return new Promise((resolve) => response.on("error", () => {}).on("close", () => resolve(unread)));
  }

  close() {
    this.request.destroy();
  }
}
