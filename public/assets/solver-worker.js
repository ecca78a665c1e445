// The solver's Web Worker (src/worker/solving.rs). src/browser/channel.rs describes the messages.
import init, { Engine, Task } from "./solver.js";

/* global BOOK */

/** @typedef {[id: number, question?: Uint8Array]} Question */
const SLICE_MS = 8;
const BOOK_PATIENCE_MS = 60_000;
/** Without the book an early position can take minutes, so a search that has not ended by then is given up. */
const BOOKLESS_PATIENCE_MS = 4000;

const ready = init().then(() => new Engine());
ready.then(() => postMessage([0]), reportError);
/** @type {"missing" | "coming" | "open"} */
let book = "missing";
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
  if (book === "missing") openBook(engine);

  const [task, giveUpAt] = [new Task(question), performance.now() + BOOKLESS_PATIENCE_MS];
  try {
    for (let pauseAt = 0; !task.is_finished(); ) {
      if (performance.now() >= pauseAt) {
        await hearMessages();
        if (!wanted.has(id)) break;
        if (book === "missing" && performance.now() > giveUpAt) return postMessage([id, null]);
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
  book = "coming";
  const download = fetch(BOOK, { signal: AbortSignal.timeout(BOOK_PATIENCE_MS) });
  const file = await download.then((response) => response.arrayBuffer()).catch(() => undefined);
  book = file && engine.open_book(new Uint8Array(file)) ? "open" : "missing";
}

/** Lets waiting events run. A timer would add 4 ms each time. */
function hearMessages() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
