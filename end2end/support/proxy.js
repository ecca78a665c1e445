// An HTTP proxy that lets a test inspect, change, delay or drop requests.
import { once } from "node:events";
import { createServer, request } from "node:http";

/**
 * @typedef {{ status: number, headers: import("node:http").IncomingHttpHeaders, body: Buffer }} ProxyResponse
 * @typedef {{ path: string, headers: import("node:http").IncomingHttpHeaders, body: Buffer }} ProxyRequest
 * @typedef {(request: ProxyRequest, forward: (request: ProxyRequest) => Promise<ProxyResponse>) => Promise<ProxyResponse>} Handler
 */

/**
 * Starts a buffering proxy on loopback. Unlike Playwright's routing, it also sees workers'
 * requests.
 * @param {string} target
 * @param {Handler} handle returns the response, or throws to drop the connection
 */
export async function startProxy(target, handle) {
  const proxy = createServer(async (incoming, outgoing) => {
    /** @param {ProxyRequest} proxyRequest */
    const forward = async ({ path, headers, body }) => {
      const [response] = await once(request(target + path, { method: incoming.method, headers }).end(body), "response");
      return { status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray()) };
    };
    try {
      const proxyRequest = { path: incoming.url ?? "/", headers: incoming.headers, body: Buffer.concat(await incoming.toArray()) };
      const { status, headers, body } = await handle(proxyRequest, forward);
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
