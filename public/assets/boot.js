// The page's entry point. Loads the wasm and hydrates the page, then registers the service worker
// that caches the site for offline use.
import init, { hydrate } from "./app.js";
import { liveWithTranslation, undoTranslation } from "./translator.js";

const root = document.documentElement;
const { site: base = "", version, language } = root.dataset;
const [MIN_RETRY_MS, MAX_RETRY_MS] = [2000, 60_000];
const [IDLE_MS, MAX_REPLY_WAIT_MS] = [2500, 60_000];
/**
 * True if the host has stripped the slash from the site's root URL, which puts this page outside
 * the service worker's scope.
 */
const isOutOfScope = location.pathname === base;

// Normalize the paths that a static host accepts but the router doesn't, such as `/index.html`.
const path = isOutOfScope ? `${base}/` : location.pathname.replace(/\/index(\.html)?$/, "/");
if (path !== location.pathname) history.replaceState(history.state, "", location.origin + path + location.search + location.hash);

if (!("tooOld" in root.dataset || "leaving" in root.dataset)) start();

async function start() {
  try {
    requestAnimationFrame(() => setTimeout(loadLocaleData));
    await init();
    // Yield, to split one long task into two short ones.
    await new Promise((resolve) => setTimeout(resolve));
    undoTranslation();
    hydrate();
    liveWithTranslation();
    whenReady(setUpOffline);
  } catch (error) {
    document.querySelector(".boot-failure")?.removeAttribute("hidden");
    throw error;
  }
}

/** Warms up `Intl` while the wasm downloads, because its first use is slow. */
function loadLocaleData() {
  new Intl.PluralRules(language).select(1);
  new Intl.NumberFormat(language).format(1);
}

/**
 * Reports the offline state to src/app/stores/offline.rs.
 * @param {"preparing" | "interrupted" | "ready" | "unavailable"} state
 */
function reportOfflineState(state) {
  root.dataset.offline = state;
  if (state === "ready") root.dataset.offlineReady = "";
  dispatchEvent(new Event("fourfall:offline"));
}

function serviceWorkerContainer() {
  try {
    // This is undefined on plain HTTP, and throws if site data is blocked. The game works without
    // it.
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

function setUpOffline() {
  const container = serviceWorkerContainer();
  if (!container) return reportOfflineState("unavailable");
  let [timer, retryDelay] = [0, MIN_RETRY_MS];

  const scheduleRetry = () => {
    if (root.dataset.offline !== "ready") reportOfflineState("interrupted");
    clearTimeout(timer);
    timer = setTimeout(registerOrUpdate, retryDelay);
    retryDelay = Math.min(retryDelay * 2, MAX_RETRY_MS);
  };
  // A service worker takes control only after caching a version's code. This message asks it to
  // cache the page's language too, and to reply with what is cached.
  const statusRequest = { version, language };
  const requestStatus = () => container.controller?.postMessage(statusRequest);
  container.oncontrollerchange = requestStatus;
  container.onmessage = ({ data }) => {
    if (data.hasBook && data.hasLanguage) reportOfflineState("ready");
    else scheduleRetry();
    if (data.version !== version && data.hasLanguage) dispatchEvent(new Event("fourfall:update"));
  };

  const registerOrUpdate = async () => {
    // The `online` event triggers the next attempt.
    if (!navigator.onLine) return root.dataset.offline === "ready" || reportOfflineState("interrupted");
    try {
      const registration = await container.register(`${base}/sw.js`);
      if (registration.active && !registration.installing) await registration.update();
      const newest = registration.installing ?? registration.waiting;
      if (newest) await waitForActivation(newest);
      // A hard reload bypasses the service worker, so ask it to claim this page again.
      if (!container.controller) registration.active?.postMessage(isOutOfScope ? statusRequest : "claim");
      else if (root.dataset.offline !== "ready") requestStatus();
    } catch (error) {
      const isForbidden = error instanceof DOMException && ["SecurityError", "NotSupportedError"].includes(error.name);
      if (isForbidden && root.dataset.offline !== "ready") reportOfflineState("unavailable");
      // If the site is already cached, only the update check failed. Retry only if that check found
      // a new version and couldn't install it.
      else if (root.dataset.offline !== "ready" || error instanceof InstallFailedError) scheduleRetry();
    }
  };
  addEventListener("online", registerOrUpdate);
  // An installed app may stay open for weeks, so check for updates whenever it becomes visible.
  document.addEventListener("visibilitychange", () => document.hidden || registerOrUpdate());

  if (!container.controller) reportOfflineState("preparing");
  requestStatus();
  if (container.controller) registerOrUpdate();
  else waitUntilIdle().then(registerOrUpdate);
}

/**
 * Resolves after the computer's first reply, or after a few seconds if no reply is pending, so that
 * caching the site doesn't compete with that reply.
 */
async function waitUntilIdle() {
  const startedAt = performance.now();
  for (let waited = 0; waited < MAX_REPLY_WAIT_MS; waited = performance.now() - startedAt) {
    const hasReplied = document.querySelectorAll(".play .discs > *").length > 1;
    if (!document.querySelector(".play .thinking") && (hasReplied || waited > IDLE_MS)) return;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}

/** The service worker failed to download a complete version. */
class InstallFailedError extends Error {}

/** @param {ServiceWorker} worker */
function waitForActivation(worker) {
  return new Promise((resolve, reject) => {
    const onStateChange = () => {
      // Chromium stops the old worker before activating the new one. A request at that moment
      // restarts the old worker and leaves the new one waiting, so ask it again to take over.
      if (worker.state === "installed") setTimeout(() => worker.state === "installed" && worker.postMessage("take over"), 1500);
      if (worker.state === "activated") resolve(undefined);
      if (worker.state === "redundant") reject(new InstallFailedError());
    };
    worker.addEventListener("statechange", onStateChange);
    onStateChange();
  });
}

/** @param {() => void} callback */
function whenReady(callback) {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    callback();
  });
  observer.observe(root, { attributeFilter: ["data-ready"] });
}
