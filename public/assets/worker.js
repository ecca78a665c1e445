// The quick opponents' Web Worker (src/worker/quick.rs). src/browser/channel.rs describes the messages.
import init, { choose } from "./engine.js";

const ready = init();
// A rejected promise would not reach the page's `error` handler by itself.
ready.catch(reportError);

/** @param {MessageEvent<[id: number, seat?: string, moves?: string, seed?: bigint]>} event */
self.onmessage = ({ data: [id, seat, moves = "", seed = 0n] }) => {
  // These opponents finish sooner than they could be told to stop.
  if (seat) ready.then(() => postMessage([id, choose(moves, seat, seed)])).catch(reportError);
};
