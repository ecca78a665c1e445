// Sends requests straight to the solver's Web Worker, bypassing the UI.

/**
 * Starts a separate solver worker in the page, and exposes it as `window.solver`.
 * @param {import("@playwright/test").Page} page
 */
export function startSolver(page) {
  return page.evaluate(() => {
    const worker = new Worker(`${document.documentElement.dataset.assets}solver-worker.js`, { type: "module" });
    let lastId = 0;
    /** @param {string} moves */
    const solve = (moves) =>
      new Promise((resolve, reject) => {
        const [id, startedAt] = [++lastId, performance.now()];
        /** @type {(number | string)[]} */
        const scores = Array(7).fill("-");
        /** @type {number[]} */
        const order = [];
        worker.onerror = reject;
        // The bytes are the postcard encoding of `SolverRequest::Scores` and
        // `SolverResponse::Score` (src/worker/messages.rs).
        worker.onmessage = ({ data: [responseId, response] }) => {
          if (responseId !== id) return;
          if (!response) return resolve({ scores: scores.join(" "), order, ms: performance.now() - startedAt });
          const [, column, zigzag] = response;
          scores[column - 1] = (zigzag >> 1) ^ -(zigzag & 1);
          order.push(column);
        };
        worker.postMessage([id, Uint8Array.of(0, moves.length, ...new TextEncoder().encode(moves))]);
      });
    // The worker replies to this trivial request only after it has cleared its transposition table.
    const clearTable = () => (worker.postMessage("forget"), solve("65157171164727514345675214634322323436726"));
    /**
     * Starts a search and cancels it after `afterMs`. Returns how many ms the worker took to stop.
     */
    const cancelAfter = async (/** @type {string} */ moves, /** @type {number} */ afterMs) => {
      const ended = solve(moves).then(() => performance.now());
      await new Promise((resolve) => setTimeout(resolve, afterMs));
      const cancelledAt = performance.now();
      worker.postMessage([lastId]);
      return (await ended) - cancelledAt;
    };
    Object.assign(window, { solver: { solve, clearTable, cancelAfter } });
  });
}

/**
 * Scores all seven columns, starting from an empty transposition table.
 * @param {import("@playwright/test").Page} page
 * @param {string} moves
 * @returns {Promise<{ scores: string, order: number[], ms: number }>}
 */
export function analyze(page, moves) {
  return page.evaluate(async (moves) => {
    const solver = Reflect.get(window, "solver");
    await solver.clearTable();
    return solver.solve(moves);
  }, moves);
}
