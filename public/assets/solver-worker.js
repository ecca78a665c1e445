// The solver's Web Worker (src/worker/solving.rs). src/browser/channel.rs describes the messages.
import init, { Engine, Task } from "./solver.js";

/* global BOOK */

/** @typedef {[id: number, question?: Uint8Array]} Question */
const SLICE_MS = 8;
const BOOK_RETRY_MS = 10_000;

const ready = init().then(() => new Engine());
ready.catch(reportError);
/** When the book may next be fetched: never, while it is on its way or open. */
let bookDue = 0;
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
async function answer(engine, [id, question]) {
  if (!question) return void wanted.delete(id);
  wanted.add(id);
  // The search starts at once, and speeds up when the book arrives.
  if (performance.now() >= bookDue) openBook(engine);

  const task = new Task(question);
  try {
    for (let pauseAt = 0; !task.is_finished(); ) {
      if (performance.now() >= pauseAt) {
        await hearMessages();
        if (!wanted.has(id)) break;
        pauseAt = performance.now() + SLICE_MS;
      }
      const piece = engine.advance(task);
      if (piece) postMessage([id, piece]);
    }
    postMessage([id]);
  } finally {
    wanted.delete(id);
    task.free();
  }
}

/** @param {Engine} engine */
async function openBook(engine) {
  bookDue = Infinity;
  const file = await fetch(BOOK).then((response) => response.arrayBuffer()).catch(() => undefined);
  if (!file || !engine.open_book(new Uint8Array(file))) bookDue = performance.now() + BOOK_RETRY_MS;
}

/** Lets waiting events run. A timer would add 4 ms each time. */
function hearMessages() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
