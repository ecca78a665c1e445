// A minimal static file server, for testing the output of `fourfall export-site`.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** Like an old host's list, this one has no media type for wasm. */
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png" };

/**
 * Serves a folder on loopback. `missing` collects the paths that got a 404.
 * @param {string} folder
 * @param {"adds slashes" | "drops slashes" | "strips .html"} redirectStyle "strips .html" also drops slashes
 */
export async function startStaticHost(folder, redirectStyle = "adds slashes") {
  /** @type {string[]} */
  const missing = [];
  const host = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "http://host");
    try {
      const isHtmlStripped = redirectStyle === "strips .html" && existsSync(join(folder, `${pathname}.html`));
      const isFolder = !isHtmlStripped && (await stat(join(folder, pathname))).isDirectory();
      let canonical = redirectStyle === "strips .html" ? pathname.replace(/(index)?\.html$/, "") : pathname;
      canonical = canonical.replace(/\/?$/, isFolder && redirectStyle === "adds slashes" ? "/" : "") || "/";
      if (canonical !== pathname) return response.writeHead(301, { location: canonical + search }).end();
      const file = join(folder, pathname + (isHtmlStripped ? ".html" : ""), isFolder ? "index.html" : "");
      const body = await readFile(file);
      response.writeHead(200, { "content-type": Reflect.get(MEDIA_TYPES, extname(file)) ?? "application/octet-stream" }).end(body);
    } catch {
      missing.push(pathname);
      response.writeHead(404).end();
    }
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
  return { url: `http://127.0.0.1:${port}`, missing, stop: () => host.close().closeAllConnections() };
}
