import { once } from "node:events";
import { createServer, request } from "node:http";

/**
 * @typedef {{ status: number, headers: import("node:http").IncomingHttpHeaders, body: Buffer }} Answer
 * @typedef {{ path: string, headers: import("node:http").IncomingHttpHeaders, body: Buffer }} Asked
 * @typedef {(asked: Asked, forward: (asked: Asked) => Promise<Answer>) => Promise<Answer>} Handler
 */

/**
 * Stands between a browser and a server on loopback. Unlike Playwright's routing, it also sees what workers fetch.
 * @param {string} target
 * @param {Handler} handle throws to drop the connection
 */
export async function startProxy(target, handle) {
  const proxy = createServer(async (incoming, outgoing) => {
    /** @param {Asked} asked */
    const forward = async ({ path, headers, body }) => {
      const [answer] = await once(request(target + path, { method: incoming.method, headers }).end(body), "response");
      return { status: answer.statusCode, headers: answer.headers, body: Buffer.concat(await answer.toArray()) };
    };
    try {
      const asked = { path: incoming.url ?? "/", headers: incoming.headers, body: Buffer.concat(await incoming.toArray()) };
      const { status, headers, body } = await handle(asked, forward);
      outgoing.writeHead(status, headers).end(body);
    } catch {
      outgoing.destroy();
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (proxy.address());
  const stop = () => proxy.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}`, stop };
}
