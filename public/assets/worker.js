// The quick opponents' Web Worker (src/worker/quick.rs). src/app/browser/worker_channel.rs describes the messages.
import init, { choose } from "./engine.js";

const ready = init();
// A rejected promise would not reach the page's `error` handler by itself.
ready.then(() => postMessage([0]), reportError);

/** @param {MessageEvent<[id: number, request?: Uint8Array]>} event */
self.onmessage = ({ data: [id, request] }) => {
  // These opponents finish sooner than they could be told to stop.
  if (request) ready.then(() => postMessage([id, choose(request)])).catch(reportError);
};
