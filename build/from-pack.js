// Joins the loader of the page's parts (build/parts.rs).

/** @type {Promise<ArrayBuffer> | undefined} */
let pack;

/**
 * Stands in for the fetch of one small part.
 * @param {number} start
 * @param {number} length
 */
export async function fromPack(start, length) {
  pack ??= fetch(new URL("small-parts.bin", import.meta.url)).then((response) => {
    if (!response.ok) throw new Error(`Failed to fetch ${response.url}`);
    return response.arrayBuffer();
  });
  // The next try fetches it again.
  pack.catch(() => (pack = undefined));
  const bytes = (await pack).slice(start, start + length);
  return { arrayBuffer: () => bytes };
}
