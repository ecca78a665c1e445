// The service worker: keeps one whole version of the site, in the languages that are used, and serves it with or without a network.
/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One host may serve several copies of the site, each under its own base.
const CACHE_PREFIX = `fourfall-site${SITE.base} `;
const CACHE = CACHE_PREFIX + SITE.version;
const ASSETS = `${SITE.base}/assets/`;
const PAGES = SITE.editions.flatMap(({ pages }) => pages);
const FILES = [SITE, ...SITE.editions].flatMap(({ files }) => files);

/** A download that hangs would keep this worker installing, and no other try could begin. */
const DOWNLOAD_TIMEOUT_MS = 90_000;
const FALLBACK_DELAY_MS = 4000;
/** A browser opens six connections to a host. The rest are left for whatever the player is waiting for. */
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
    // The menu of languages asks for a page before it goes there.
    event.respondWith(fromCache(pathname).then((page) => page ?? fetch(request)));
  }
});

async function install() {
  await cacheAll(SITE.files.filter((path) => path !== SITE.book));
  for (const locale of SITE.editions) {
    // An older version may have it, and the next visit may be offline.
    if (await caches.match(locale.pages[0], { ignoreVary: true })) await cacheLocale(locale);
  }
  // Without the book the solver is only slower, so this version is installed all the same. Each greeting tries again.
  await loadBook().catch(() => {});
  // Open tabs are not harmed: their version's files stay until they have gone.
  await worker.skipWaiting();
}

/**
 * Whatever arrives is kept, so the next try needs only the rest.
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
      // On a line that hangs, each of the rest would take as long.
      if (failures.some((failure) => failure instanceof DOMException && failure.name === "TimeoutError")) return;
    }
  };
  await Promise.all(Array.from({ length: MAX_PARALLEL_DOWNLOADS }, drainQueue));
  if (failures.length > 0) throw failures[0];
}

/**
 * The pages go last, so that none is kept without its words.
 * @param {SiteLocale} locale
 */
async function cacheLocale({ files, pages }) {
  await cacheAll(files);
  await cacheAll(pages);
}

/** @param {string} path */
async function download(path) {
  const [isPage, isNotFound] = [PAGES.includes(path), path.endsWith(SITE.notFound)];
  // A file host keeps a page as its folder's index.
  const url = isPage && !isNotFound ? path.replace(/\/?$/, "/") : path;
  const cache = path.startsWith(ASSETS) ? "default" : "no-cache";
  const response = await fetch(url, { cache, priority: "low", signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  const body = await response.blob();
  // The server may be upgraded halfway through, and a page of one version cannot run on the files of another.
  const isThisVersion = !isPage || (await body.text()).includes(SITE.version);
  if (!isThisVersion || !(response.ok || isNotFound)) throw new Error(`${path} is not there in version ${SITE.version}`);
  // Made anew, because a response that came by a redirect cannot answer a navigation.
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length"]) headers.delete(name);
  return new Response(body, { headers });
}

/**
 * A page says which version and language it has. It is told which version a reload would bring, and what is kept.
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
  // The second look finds the files of a tab that is still on an older version.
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
  // A language that is kept can stand in, and the page then puts its address right (src/server/site/inline_scripts/language.js).
  const fallbacks = await Promise.all([locale, ...SITE.editions].map(({ home, pages }) => fromCache(pages[index] ?? home + SITE.notFound)));
  const fallback = fallbacks.find(Boolean);
  if (!fallback) return fetch(request);
  if (index < 0) return fetch(request).catch(() => fallback);
  // Not from the browser's cache, which may hold a redirect to an address that is out of this worker's reach.
  const fromNetwork = fetch(request, { cache: "no-cache" }).then((response) => (response.status < 500 ? response : fallback), () => fallback);
  return Promise.race([fromNetwork, new Promise((resolve) => setTimeout(resolve, FALLBACK_DELAY_MS, fallback))]);
}

/** From this version's cache, or else into it: from an older version's, or from the network. */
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
