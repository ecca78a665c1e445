// The Web Worker for the opponents that don't need the solver (src/worker/quick.rs).
// src/app/browser/worker_channel.rs describes the messages.
import init, { choose } from "./engine.js";

const ready = init();
// `reportError` raises the worker's `error` event in the page, which a rejected promise wouldn't.
ready.then(() => postMessage([0]), reportError);

/** @param {MessageEvent<[id: number, request?: Uint8Array]>} event */
self.onmessage = ({ data: [id, request] }) => {
  // Cancellations are ignored, because these opponents finish before one could arrive.
  if (request) ready.then(() => postMessage([id, choose(request)])).catch(reportError);
};
