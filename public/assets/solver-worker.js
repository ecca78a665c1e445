// The solver's Web Worker (src/worker/solving.rs). It works on the latest question only.
import init, { Engine, Task } from "./solver.js";

/**
 * With a seat, the answer is `[id, column]`. Without one, each column is reported as
 * `[id, column, score]` when it is finished, and then comes `[id]`. With no moves, it only stops.
 * @typedef {[id: number, moves?: string, seat?: string, seed?: bigint]} Question
 */

/** The page names this worker after the address of the book. */
const BOOK = self.name;
const SLICE_MS = 8;

const ready = init().then(() => new Engine());
ready.catch(reportError);
/** @type {Promise<boolean> | undefined} */
let book;
/** @type {Question | undefined} */
let latest;

/** @param {MessageEvent<Question | "forget">} event */
self.onmessage = ({ data }) => {
  ready.then((engine) => (data === "forget" ? engine.forget() : answer(engine, data))).catch(reportError);
};

/**
 * @param {Engine} engine
 * @param {Question} question
 */
async function answer(engine, question) {
  latest = question;
  const [id, moves, seat, seed = 0n] = question;
  if (moves === undefined) return postMessage([id]);
  // The search starts at once, and speeds up when the book arrives. A failed fetch is tried again next time.
  book = book?.then((isOpen) => isOpen || openBook(engine)) ?? openBook(engine);

  const task = new Task(moves, seat);
  try {
    for (let pauseAt = 0; !task.is_finished(); ) {
      if (performance.now() >= pauseAt) {
        await hearMessages();
        if (latest !== question) return;
        pauseAt = performance.now() + SLICE_MS;
      }
      const column = engine.advance(task);
      if (column && !seat) postMessage([id, ...column]);
    }
    postMessage(seat ? [id, task.choice(seat, seed)] : [id]);
  } finally {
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
