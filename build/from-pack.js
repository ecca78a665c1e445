// Joins the loader of the page's parts (build/parts.rs).

/** @type {Map<string, Promise<ArrayBuffer>>} */
const packs = new Map();

/**
 * Stands in for the fetch of one part.
 * @param {string} file
 * @param {number} start
 * @param {number} length
 */
export async function fromPack(file, start, length) {
  const pack = packs.get(file) ?? download(file);
  packs.set(file, pack);
  // The next try fetches it again.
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
