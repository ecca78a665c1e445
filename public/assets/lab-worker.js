// The Web Worker for the lab's searches (src/worker/lab.rs). The page cancels a search by
// terminating the worker.
import init, { open_node } from "./solver.js";

const ready = init();
ready.then(() => postMessage([0]), reportError);

/** @param {MessageEvent<[id: number, request?: Uint8Array]>} event */
self.onmessage = ({ data: [id, request] }) => {
  if (!request) return;
  Object.assign(self, { reportToPage: (/** @type {Uint8Array} */ response) => postMessage([id, response]) });
  ready
    .then(() => open_node(request))
    .then(() => postMessage([id]))
    .catch(reportError);
};
