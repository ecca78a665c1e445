// Starts the app, then has it kept for offline use.
import init, { hydrate } from "./app.js";
import { liveWithTranslation, undoTranslation } from "./translator.js";

const root = document.documentElement;
const { site: base = "", version, language } = root.dataset;
const [MIN_RETRY_MS, MAX_RETRY_MS] = [2000, 60_000];
const [IDLE_MS, MAX_REPLY_WAIT_MS] = [2500, 60_000];
/** A host that drops the slash from the site's own address has put this page beyond the service worker's reach. */
const isOutOfScope = location.pathname === base;

// A file host serves a page under names that the router does not know.
const path = isOutOfScope ? `${base}/` : location.pathname.replace(/\/index(\.html)?$/, "/");
if (path !== location.pathname) history.replaceState(history.state, "", location.origin + path + location.search + location.hash);

if (!("tooOld" in root.dataset || "leaving" in root.dataset)) start();

async function start() {
  try {
    requestAnimationFrame(() => setTimeout(loadLocaleData));
    await init();
    // Two short tasks, where one would be long.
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

/** The first use of `Intl` is slow, and a phone has nothing else to do while the app downloads. */
function loadLocaleData() {
  new Intl.PluralRules(language).select(1);
  new Intl.NumberFormat(language).format(1);
}

/**
 * Tells the page (src/app/stores/offline.rs).
 * @param {"preparing" | "interrupted" | "ready" | "unavailable"} state
 */
function reportOfflineState(state) {
  root.dataset.offline = state;
  if (state === "ready") root.dataset.offlineReady = "";
  dispatchEvent(new Event("fourfall:offline"));
}

function serviceWorkerContainer() {
  try {
    // Missing on plain HTTP, and it throws where site data is blocked. The game plays without it.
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
  // A service worker takes control only once it holds a version's code. It then fetches this page's language.
  const statusRequest = { version, language };
  const requestStatus = () => container.controller?.postMessage(statusRequest);
  container.oncontrollerchange = requestStatus;
  container.onmessage = ({ data }) => {
    if (data.hasBook && data.hasLanguage) reportOfflineState("ready");
    else scheduleRetry();
    if (data.version !== version && data.hasLanguage) dispatchEvent(new Event("fourfall:update"));
  };

  const registerOrUpdate = async () => {
    // The `online` event starts the next try.
    if (!navigator.onLine) return root.dataset.offline === "ready" || reportOfflineState("interrupted");
    try {
      const registration = await container.register(`${base}/sw.js`);
      if (registration.active && !registration.installing) await registration.update();
      const newest = registration.installing ?? registration.waiting;
      if (newest) await waitForActivation(newest);
      // A forced reload bypasses the service worker, until it is asked to come back.
      if (!container.controller) registration.active?.postMessage(isOutOfScope ? statusRequest : "claim");
      else if (root.dataset.offline !== "ready") requestStatus();
    } catch (error) {
      const isForbidden = error instanceof DOMException && ["SecurityError", "NotSupportedError"].includes(error.name);
      if (isForbidden && root.dataset.offline !== "ready") reportOfflineState("unavailable");
      // A page that is ready has only failed to look for a newer version, unless it found one.
      else if (root.dataset.offline !== "ready" || error instanceof InstallFailedError) scheduleRetry();
    }
  };
  addEventListener("online", registerOrUpdate);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registerOrUpdate());

  if (!container.controller) reportOfflineState("preparing");
  requestStatus();
  if (container.controller) registerOrUpdate();
  else waitUntilIdle().then(registerOrUpdate);
}

/** Fetching the whole site must not compete with the first reply. This ends after that, or after a few seconds without one. */
async function waitUntilIdle() {
  const startedAt = performance.now();
  for (let waited = 0; waited < MAX_REPLY_WAIT_MS; waited = performance.now() - startedAt) {
    const hasReplied = document.querySelectorAll(".play .discs > *").length > 1;
    if (!document.querySelector(".play .thinking") && (hasReplied || waited > IDLE_MS)) return;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}

/** A version could not be downloaded whole. */
class InstallFailedError extends Error {}

/** @param {ServiceWorker} worker */
function waitForActivation(worker) {
  return new Promise((resolve, reject) => {
    const onStateChange = () => {
      // Chromium stops the old worker to make way. A request at that instant starts it again, and the new one is left waiting.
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
