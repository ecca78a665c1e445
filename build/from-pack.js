// Loads wasm chunks from packs, which are files that concatenate several chunks. build/site/chunks.rs
// appends this script to the generated chunk loader.

/** @type {Map<string, Promise<ArrayBuffer>>} */
const packs = new Map();

/**
 * Replaces the `fetch` of one chunk: returns that chunk's bytes from its pack.
 * @param {string} file
 * @param {number} start
 * @param {number} length
 */
export async function fromPack(file, start, length) {
  const pack = packs.get(file) ?? download(file);
  packs.set(file, pack);
  // Forget a failed download, so that the next call retries it.
  pack.catch(() => packs.delete(file));
  const bytes = (await pack).slice(start, start + length);
  return { arrayBuffer: () => bytes };
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`Failed to fetch ${file}`);
  return response.arrayBuffer();
}
