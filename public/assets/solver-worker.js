// The solver's Web Worker (src/worker/solving.rs). src/browser/channel.rs describes the messages.
import init, { Engine, Task } from "./solver.js";

/** @typedef {[id: number, kind?: string, moves?: string, seed?: bigint]} Question */

/** The page names this worker after the address of the book. */
const BOOK = self.name;
const SLICE_MS = 8;

const ready = init().then(() => new Engine());
ready.catch(reportError);
/** @type {Promise<boolean> | undefined} */
let book;
/** @type {Set<number>} */
const wanted = new Set();

/** @param {MessageEvent<Question | "forget">} event */
self.onmessage = ({ data }) => {
  ready.then((engine) => (data === "forget" ? engine.forget() : answer(engine, data))).catch(reportError);
};

/**
 * Open questions take turns, so that a review does not hold up the position on the board.
 * @param {Engine} engine
 * @param {Question} question
 */
async function answer(engine, [id, kind, moves = "", seed = 0n]) {
  if (!kind) return void wanted.delete(id);
  wanted.add(id);
  // The search starts at once, and speeds up when the book arrives. A failed fetch is tried again next time.
  book = book?.then((isOpen) => isOpen || openBook(engine)) ?? openBook(engine);

  const task = new Task(kind, moves, seed);
  try {
    for (let pauseAt = 0; !task.is_finished(); ) {
      if (performance.now() >= pauseAt) {
        await hearMessages();
        if (!wanted.has(id)) break;
        pauseAt = performance.now() + SLICE_MS;
      }
      const piece = engine.advance(task);
      if (piece) postMessage([id, ...piece]);
    }
    postMessage([id]);
  } finally {
    wanted.delete(id);
    task.free();
  }
}

/** @param {Engine} engine */
async function openBook(engine) {
  try {
    return engine.open_book(new Uint8Array(await (await fetch(BOOK)).arrayBuffer()));
  } catch {
    return false;
  }
}

/** Lets waiting events run. A timer would add 4 ms each time. */
function hearMessages() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
