// The solver's Web Worker (src/worker/solver.rs). src/app/browser/worker_channel.rs describes the messages.
// For a slow analysis it starts a copy of itself as a helper, which works through the columns from the other end.
import init, { Engine, Task } from "./solver.js";

/* global BOOK */

/** @typedef {[id: number, question?: Uint8Array]} Question */
const SLICE_MS = 4;
const BOOK_PATIENCE_MS = 60_000;
/** Without the book an early position can take minutes, so a search that has not ended by then is given up. */
const BOOKLESS_PATIENCE_MS = 4000;

const isHelper = self.name === "helper";
const ready = init().then(() => (isHelper ? Engine.for_a_helper() : new Engine()));
ready.then(() => postMessage([0]), reportError);
/** @type {"missing" | "coming" | "open"} */
let book = "missing";
/** @type {Map<number, Task>} */
const wanted = new Map();
/** @type {Worker | undefined} */
let helper;

/** @param {MessageEvent<Question | "forget">} event */
self.onmessage = ({ data }) => {
  if (data === "forget") helper?.postMessage(data);
  ready.then((engine) => (data === "forget" ? engine.forget() : answer(engine, data))).catch(reportError);
};

/**
 * Open questions take turns, so that a review does not hold up the position on the board.
 * @param {Engine} engine
 * @param {Question} question
 */
async function answer(engine, [id, question]) {
  if (!question) return void wanted.delete(id);
  // The search starts at once, and speeds up when the book arrives.
  if (book === "missing") openBook(engine);

  const [task, giveUpAt] = [new Task(question), performance.now() + BOOKLESS_PATIENCE_MS];
  wanted.set(id, task);
  if (isHelper) task.begin_at_the_edges();
  const canShare = !isHelper && navigator.hardwareConcurrency > 1 && task.can_be_shared();
  let isShared = false;
  try {
    for (let pauseAt = 0; !task.is_finished(); ) {
      if (performance.now() >= pauseAt) {
        // Most questions end within their first slice, and are no reason to start a helper.
        if (canShare && !isShared && (helper || pauseAt > 0) && book === "open") {
          (helper ??= startHelper()).postMessage([id, question]);
          isShared = true;
        }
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
    if (isShared) helper?.postMessage([id]);
    wanted.delete(id);
    task.free();
  }
}

/** Nothing waits for the helper, so one that fails costs only speed. */
function startHelper() {
  const worker = new Worker(location.href, { type: "module", name: "helper" });
  worker.onmessage = ({ data: [id, piece] }) => {
    if (piece && wanted.get(id)?.learn(piece)) postMessage([id, piece]);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
  };
  return worker;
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
