// The quick opponents' Web Worker (src/worker/quick.rs).
import init, { choose } from "./engine.js";

const ready = init();
// A rejected promise would not reach the page's `error` handler by itself.
ready.catch(reportError);

/** @param {MessageEvent<[id: number, moves: string, seat: string, seed: bigint]>} event */
self.onmessage = ({ data: [id, ...question] }) => {
  ready.then(() => postMessage([id, choose(...question)])).catch(reportError);
};
