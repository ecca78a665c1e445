/**
 * Starts a solver worker of its own in a page, as `window.solver`, to be asked what the page's UI does not ask.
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
        // The bytes are postcard's for `SolverQuestion::Scores` and `SolverAnswer::Scored`, in src/worker/messages.rs.
        worker.onmessage = ({ data: [responseId, response] }) => {
          if (responseId !== id) return;
          if (!response) return resolve({ scores: scores.join(" "), order, ms: performance.now() - startedAt });
          const [, column, zigzag] = response;
          scores[column - 1] = (zigzag >> 1) ^ -(zigzag & 1);
          order.push(column);
        };
        worker.postMessage([id, Uint8Array.of(0, moves.length, ...new TextEncoder().encode(moves))]);
      });
    // The answer to a trivial question comes only once the table is empty.
    const clearTable = () => (worker.postMessage("forget"), solve("65157171164727514345675214634322323436726"));
    /** Begins a search and withdraws it. Gives the time from then until the worker has let go of it. */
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
 * All seven columns from an empty table.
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
