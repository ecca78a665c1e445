// The solver's Web Worker (src/worker/solver.rs). src/app/browser/worker_channel.rs describes the
// messages. For a slow analysis it spawns a copy of itself as a helper, which searches the columns
// in the opposite order.
import init, { Engine, Task } from "./solver.js";

/* global BOOK */

/** @typedef {[id: number, request?: Uint8Array]} SolverRequest */
const SLICE_MS = 4;
const BOOK_TIMEOUT_MS = 60_000;
/**
 * Without the opening book an early position can take minutes, so a search fails after this long if
 * the book couldn't be loaded.
 */
const NO_BOOK_TIMEOUT_MS = 4000;

const isHelper = self.name === "helper";
const ready = init().then(() => (isHelper ? Engine.for_a_helper() : new Engine()));
ready.then(() => postMessage([0]), reportError);
/** @type {"missing" | "loading" | "loaded"} */
let bookState = "missing";
/** @type {Map<number, Task>} */
const activeTasks = new Map();
/** @type {Worker | undefined} */
let helper;

/** @param {MessageEvent<SolverRequest | "forget">} event */
self.onmessage = ({ data }) => {
  if (data === "forget") helper?.postMessage(data);
  ready.then((engine) => (data === "forget" ? engine.forget() : handleRequest(engine, data))).catch(reportError);
};

/**
 * Runs or cancels a request. Requests run in interleaved time slices, so that a game review doesn't
 * delay the position on the board.
 * @param {Engine} engine
 * @param {SolverRequest} request
 */
async function handleRequest(engine, [id, request]) {
  if (!request) return void activeTasks.delete(id);
  // The search starts immediately, and speeds up when the book arrives.
  if (bookState === "missing") loadBook(engine);

  const [task, deadline] = [new Task(request), performance.now() + NO_BOOK_TIMEOUT_MS];
  activeTasks.set(id, task);
  if (isHelper) task.begin_at_the_edges();
  const canShare = !isHelper && navigator.hardwareConcurrency > 1 && task.can_be_shared();
  let isShared = false;
  try {
    for (let pauseAt = 0; !task.is_finished(); ) {
      if (performance.now() >= pauseAt) {
        // Most requests finish within their first slice, so don't spawn a helper before then.
        if (canShare && !isShared && (helper || pauseAt > 0) && bookState === "loaded") {
          (helper ??= startHelper()).postMessage([id, request]);
          isShared = true;
        }
        await yieldToEventLoop();
        if (!activeTasks.has(id)) break;
        if (bookState === "missing" && performance.now() > deadline) return postMessage([id, null]);
        pauseAt = performance.now() + SLICE_MS;
      }
      const response = engine.advance(task);
      if (response) postMessage([id, response]);
    }
    postMessage([id]);
  } finally {
    if (isShared) helper?.postMessage([id]);
    activeTasks.delete(id);
    task.free();
  }
}

/** Spawns the helper. Nothing waits for its results, so a failure only makes the search slower. */
function startHelper() {
  const worker = new Worker(location.href, { type: "module", name: "helper" });
  worker.onmessage = ({ data: [id, response] }) => {
    if (response && activeTasks.get(id)?.learn(response)) postMessage([id, response]);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
  };
  return worker;
}

/** @param {Engine} engine */
async function loadBook(engine) {
  bookState = "loading";
  const download = fetch(BOOK, { signal: AbortSignal.timeout(BOOK_TIMEOUT_MS) });
  const file = await download.then((response) => response.arrayBuffer()).catch(() => undefined);
  bookState = file && engine.open_book(new Uint8Array(file)) ? "loaded" : "missing";
}

/**
 * Lets queued events run. It uses a `MessageChannel` because `setTimeout` would add 4 ms each time.
 */
function yieldToEventLoop() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
