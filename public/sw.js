// The service worker. It caches one complete version of the site, in the languages that are in use,
// and serves it both online and offline.
/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One host may serve several copies of the site, each under its own base path.
const CACHE_PREFIX = `fourfall-site${SITE.base} `;
const CACHE = CACHE_PREFIX + SITE.version;
const ASSETS = `${SITE.base}/assets/`;
const PAGES = SITE.editions.flatMap(({ pages }) => pages);
const FILES = [SITE, ...SITE.editions].flatMap(({ files }) => files);

/** Without a timeout, a stalled download would leave this worker installing and block retries. */
const DOWNLOAD_TIMEOUT_MS = 90_000;
/** How long a navigation waits for the network before using a cached page in another language. */
const FALLBACK_DELAY_MS = 4000;
/** Browsers open six connections per host. This leaves half for the page's own requests. */
const MAX_PARALLEL_DOWNLOADS = 3;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(handleMessage(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname === SITE.book) {
    event.respondWith(loadBook());
  } else if (FILES.includes(pathname) || pathname.startsWith(ASSETS)) {
    event.respondWith(serveFile(request, pathname));
  } else if (request.mode === "navigate") {
    event.respondWith(servePage(request, pathname));
  } else if (PAGES.includes(pathname)) {
    // The language menu fetches a page before navigating to it.
    event.respondWith(fromCache(pathname).then((page) => page ?? fetch(request)));
  }
});

async function install() {
  await cacheAll(SITE.files.filter((path) => path !== SITE.book));
  for (const locale of SITE.editions) {
    // Cache every language that an older version has cached, because the next visit may be offline.
    if (await caches.match(locale.pages[0], { ignoreVary: true })) await cacheLocale(locale);
  }
  // The solver works without the opening book, only more slowly, so a failure doesn't stop the
  // install. Each status request from a page retries the download.
  await loadBook().catch(() => {});
  // Activating now is safe for open tabs, because their version's cache stays until they close.
  await worker.skipWaiting();
}

/**
 * Downloads and caches the paths that aren't cached yet. Successful downloads stay cached even if
 * others fail, so a retry fetches only the rest.
 * @param {string[]} paths
 */
async function cacheAll(paths) {
  const cache = await caches.open(CACHE);
  const queue = paths.values();
  /** @type {unknown[]} */
  const failures = [];
  const cacheOne = async (/** @type {string} */ path) => (await fromCache(path)) ?? cache.put(path, await download(path));
  const drainQueue = async () => {
    for (const path of queue) {
      await cacheOne(path).catch((failure) => failures.push(failure));
      // Stop after a timeout. On a stalled connection every remaining download would time out too.
      if (failures.some((failure) => failure instanceof DOMException && failure.name === "TimeoutError")) return;
    }
  };
  await Promise.all(Array.from({ length: MAX_PARALLEL_DOWNLOADS }, drainQueue));
  if (failures.length > 0) throw failures[0];
}

/**
 * Caches one language. The pages go last, so that no page is cached without its messages.
 * @param {SiteLocale} locale
 */
async function cacheLocale({ files, pages }) {
  await cacheAll(files);
  await cacheAll(pages);
}

/** @param {string} path */
async function download(path) {
  const [isPage, isNotFound] = [PAGES.includes(path), path.endsWith(SITE.notFound)];
  // A static host serves each page as its folder's index, so request it with a trailing slash.
  const url = isPage && !isNotFound ? path.replace(/\/?$/, "/") : path;
  const cache = path.startsWith(ASSETS) ? "default" : "no-cache";
  const response = await fetch(url, { cache, priority: "low", signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  const body = await response.blob();
  // The server may be upgraded during the install, and one version's page can't run with another
  // version's files.
  const isThisVersion = !isPage || (await body.text()).includes(SITE.version);
  if (!isThisVersion || !(response.ok || isNotFound)) throw new Error(`${path} is not there in version ${SITE.version}`);
  // Build a new response, because a redirected response can't be used for a navigation.
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length"]) headers.delete(name);
  return new Response(body, { headers });
}

/**
 * Handles a message from boot.js. A status request gives the page's version and language. This
 * caches that language, replies with the version that a reload would bring and what is cached, and
 * deletes old caches once no tab needs them.
 * @param {ExtendableMessageEvent} event
 */
async function handleMessage({ data, source }) {
  if (data === "claim") return worker.clients.claim();
  if (data === "take over") return worker.skipWaiting();
  const { version, language } = data;
  const locale = SITE.editions.find(({ tag }) => tag === language) ?? SITE.editions[0];
  const hasLanguage = await cacheLocale(locale).then(() => true, () => false);
  const hasBook = await loadBook().then(() => fromCache(SITE.book)).then(Boolean, () => false);
  source?.postMessage({ version: SITE.version, hasBook, hasLanguage });

  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (version === SITE.version && hasLanguage && tabs.length === 1 && !installing && !waiting) {
    const unused = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
    await Promise.all(unused.map((name) => caches.delete(name)));
  }
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function serveFile(request, path) {
  // The second lookup searches every cache, for a tab that is still running an older version.
  return (await fromCache(path)) ?? (await caches.match(path, { ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function servePage(request, path) {
  const barePath = path.replace(/\/(index\.html)?$/, "");
  const locale = SITE.editions.findLast(({ home }) => `${barePath}/`.startsWith(`${home}/`)) ?? SITE.editions[0];
  const index = locale.pages.findIndex((page) => page.replace(/\/$/, "") === barePath);
  const cached = index >= 0 && (await fromCache(locale.pages[index]));
  if (cached) return cached;
  // Fall back to a cached page in another language. That page then corrects its own URL
  // (src/server/site/inline_scripts/language.js).
  const fallbacks = await Promise.all([locale, ...SITE.editions].map(({ home, pages }) => fromCache(pages[index] ?? home + SITE.notFound)));
  const fallback = fallbacks.find(Boolean);
  if (!fallback) return fetch(request);
  if (index < 0) return fetch(request).catch(() => fallback);
  // Revalidate, because the HTTP cache may hold a redirect to a URL outside this worker's scope.
  const fromNetwork = fetch(request, { cache: "no-cache" }).then((response) => (response.status < 500 ? response : fallback), () => fallback);
  return Promise.race([fromNetwork, new Promise((resolve) => setTimeout(resolve, FALLBACK_DELAY_MS, fallback))]);
}

/**
 * Returns the opening book from this version's cache. On a miss, it fills the cache from an older
 * version's cache or from the network.
 */
async function loadBook() {
  const cached = await fromCache(SITE.book);
  if (cached) return cached;
  const response = (await caches.match(SITE.book, { ignoreVary: true })) ?? (await download(SITE.book));
  await (await caches.open(CACHE)).put(SITE.book, response.clone()).catch(() => {});
  return response;
}

/** @param {string} path */
function fromCache(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}
