// The Web Worker that reads pasted games (src/worker/parser.rs). The page stops it by ending it.
import init, { read_games } from "./app.js";

const ready = init();
ready.then(() => postMessage([0]), reportError);

/** @param {MessageEvent<[id: number, question?: Uint8Array]>} event */
self.onmessage = ({ data: [id, question] }) => {
  if (!question) return;
  ready
    .then(() => read_games(question, (piece) => postMessage([id, piece])))
    .then(() => postMessage([id]))
    .catch(reportError);
};
