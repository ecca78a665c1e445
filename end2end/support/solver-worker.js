/**
 * Starts a solver worker of its own in a page, as `window.solver`, to be asked what the page's UI does not ask.
 * @param {import("@playwright/test").Page} page
 * @param {string} [book] the book's address, if not the page's own
 */
export function startSolver(page, book) {
  return page.evaluate((book) => {
    const { assets, book: own } = document.documentElement.dataset;
    const worker = new Worker(`${assets}solver-worker.js`, { type: "module", name: book ?? own });
    let lastId = 0;
    /** @param {string} moves */
    const ask = (moves) =>
      new Promise((resolve, reject) => {
        const [id, began] = [++lastId, performance.now()];
        /** @type {(number | string)[]} */
        const scores = Array(7).fill("-");
        /** @type {number[]} */
        const order = [];
        worker.onerror = reject;
        worker.onmessage = ({ data: [answerTo, column, score] }) => {
          if (answerTo !== id) return;
          if (column === undefined) return resolve({ scores: scores.join(" "), order, ms: performance.now() - began });
          scores[column - 1] = score;
          order.push(column);
        };
        worker.postMessage([id, "scores", moves]);
      });
    // The answer to a trivial question comes only once the table is empty.
    const forget = () => (worker.postMessage("forget"), ask("65157171164727514345675214634322323436726"));
    /** Begins a search and withdraws it. Gives the time from then until the worker has let go of it. */
    const abandon = async (/** @type {string} */ moves, /** @type {number} */ afterMs) => {
      const ended = ask(moves).then(() => performance.now());
      await new Promise((resolve) => setTimeout(resolve, afterMs));
      const withdrawn = performance.now();
      worker.postMessage([lastId]);
      return (await ended) - withdrawn;
    };
    Object.assign(window, { solver: { ask, forget, abandon } });
  }, book);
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
    await solver.forget();
    return solver.ask(moves);
  }, moves);
}
