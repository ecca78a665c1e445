// The service worker: keeps one whole version of the site, and serves it with or without a network.
/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One host may serve several copies of the site, each under its own base.
const PREFIX = `fourfall-site${SITE.base} `;
const CACHE = PREFIX + SITE.version;
const ASSETS = `${SITE.base}/assets/`;

/** A download that hangs would keep this worker installing, and no other try could begin. */
const PATIENCE_MS = 90_000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(greet(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname === SITE.book) {
    event.respondWith(book());
  } else if (SITE.files.includes(pathname) || pathname.startsWith(ASSETS)) {
    event.respondWith(file(request, pathname));
  } else if (request.mode === "navigate") {
    event.respondWith(page(request, pathname));
  }
});

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ path) => {
    if (!(await kept(path))) await cache.put(path, await download(path));
  };
  // Whatever arrives is kept, so the next try needs only the rest.
  const results = await Promise.allSettled([...SITE.pages, ...SITE.files].filter((path) => path !== SITE.book).map(keep));
  for (const result of results) if (result.status === "rejected") throw result.reason;
  // Without the book the solver is only slower, so this version is installed all the same. Each greeting tries again.
  await book().catch(() => {});
  // Open tabs are not harmed: their version's files stay until they have gone.
  await worker.skipWaiting();
}

/** @param {string} path */
async function download(path) {
  const isPage = SITE.pages.includes(path);
  // A file host keeps a page as its folder's index.
  const address = isPage && path !== SITE.notFound ? path.replace(/\/?$/, "/") : path;
  const cache = path.startsWith(ASSETS) ? "default" : "no-cache";
  const response = await fetch(address, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
  const body = await response.blob();
  // The server may be upgraded halfway through, and a page of one version cannot run on the files of another.
  const belongs = !isPage || (await body.text()).includes(SITE.version);
  if (!belongs || !(response.ok || path === SITE.notFound)) throw new Error(`${path} is not there in version ${SITE.version}`);
  // Made anew, because a response that came by a redirect cannot answer a navigation.
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length"]) headers.delete(name);
  return new Response(body, { headers });
}

/**
 * A page says which version it runs, and is told which one a reload would bring, and whether the book is kept.
 * @param {ExtendableMessageEvent} event
 */
async function greet({ data, source }) {
  if (data === "claim") return worker.clients.claim();
  if (data === "take over") return worker.skipWaiting();
  const hasBook = await book().then(() => kept(SITE.book)).then(Boolean, () => false);
  source?.postMessage({ version: SITE.version, hasBook });

  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (data === SITE.version && tabs.length === 1 && !installing && !waiting) {
    const unused = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(unused.map((name) => caches.delete(name)));
  }
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function file(request, path) {
  // The second look finds the files of a tab that is still on an older version.
  return (await kept(path)) ?? (await caches.match(path, { ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  const known = SITE.pages.find((page) => page.replace(/\/$/, "") === path.replace(/\/(index\.html)?$/, ""));
  const cached = known && (await kept(known));
  if (cached) return cached;
  try {
    return await fetch(request);
  } catch (error) {
    const notFound = await kept(SITE.notFound);
    if (!notFound) throw error;
    return notFound;
  }
}

/** From this version's cache, or else into it: from an older version's, or from the network. */
async function book() {
  const cached = await kept(SITE.book);
  if (cached) return cached;
  const response = (await caches.match(SITE.book, { ignoreVary: true })) ?? (await download(SITE.book));
  await (await caches.open(CACHE)).put(SITE.book, response.clone()).catch(() => {});
  return response;
}

/** @param {string} path */
function kept(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}
