// The lab's Web Worker (src/worker/lab.rs). The page stops a search by ending it.
import init, { open_node } from "./solver.js";

const ready = init();
ready.then(() => postMessage([0]), reportError);

/** @param {MessageEvent<[id: number, node?: Uint8Array]>} event */
self.onmessage = ({ data: [id, node] }) => {
  if (!node) return;
  Object.assign(self, { reportToPage: (/** @type {Uint8Array} */ report) => postMessage([id, report]) });
  ready
    .then(() => open_node(node))
    .then(() => postMessage([id]))
    .catch(reportError);
};
