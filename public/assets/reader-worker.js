// The Web Worker that parses pasted games (src/worker/parser.rs). The page cancels a request by
// terminating the worker.
import init, { read_games } from "./app.js";

const ready = init();
ready.then(() => postMessage([0]), reportError);

/** @param {MessageEvent<[id: number, request?: Uint8Array]>} event */
self.onmessage = ({ data: [id, request] }) => {
  if (!request) return;
  ready
    .then(() => read_games(request, (response) => postMessage([id, response])))
    .then(() => postMessage([id]))
    .catch(reportError);
};
