// Percentiles for the benchmarks, and a seeded random number generator.

/**
 * @param {number[]} samples
 * @param {number} fraction from 0 to 1
 */
export function percentile(samples, fraction) {
  return samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(samples.length * fraction) - 1)];
}

/** @param {number[]} milliseconds */
export function formatLatencies(milliseconds) {
  const [median, p99, worst] = [0.5, 0.99, 1].map((fraction) => percentile(milliseconds, fraction).toFixed(1));
  return `median ${median} ms, 99th percentile ${p99} ms, worst ${worst} ms`;
}

/**
 * Returns a seeded generator of random integers from 0 to `bound - 1`.
 * @param {number} seed
 */
export function seededRng(seed) {
  return (/** @type {number} */ bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}
