import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** An old host's idea of media types: it has not heard of wasm. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png" };

/**
 * Serves a folder on loopback as the plainest host would, knowing nothing of what is in it.
 * @param {string} folder
 * @param {"adds slashes" | "drops slashes" | "strips .html"} habit how it redirects. The last drops slashes too.
 */
export async function startFileHost(folder, habit = "adds slashes") {
  /** @type {string[]} */
  const missing = [];
  const host = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "http://host");
    try {
      const stripped = habit === "strips .html" && existsSync(join(folder, `${pathname}.html`));
      const isFolder = !stripped && (await stat(join(folder, pathname))).isDirectory();
      let proper = habit === "strips .html" ? pathname.replace(/(index)?\.html$/, "") : pathname;
      proper = proper.replace(/\/?$/, isFolder && habit === "adds slashes" ? "/" : "") || "/";
      if (proper !== pathname) return response.writeHead(301, { location: proper + search }).end();
      const file = join(folder, pathname + (stripped ? ".html" : ""), isFolder ? "index.html" : "");
      const body = await readFile(file);
      response.writeHead(200, { "content-type": Reflect.get(TYPES, extname(file)) ?? "application/octet-stream" }).end(body);
    } catch {
      missing.push(pathname);
      response.writeHead(404).end();
    }
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
  return { url: `http://127.0.0.1:${port}`, missing, stop: () => host.close().closeAllConnections() };
}
