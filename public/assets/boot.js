// Starts the app, then has it kept for offline use.
import init, { hydrate } from "./app.js";
import { liveWithTranslation, undoTranslation } from "./translator.js";

const root = document.documentElement;
const { site: base = "", version, language } = root.dataset;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [2000, 60_000];
const [IDLE_MS, LONGEST_REPLY_MS] = [2500, 60_000];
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
    whenReady(keepOffline);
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
function report(state) {
  root.dataset.offline = state;
  if (state === "ready") root.dataset.offlineReady = "";
  dispatchEvent(new Event("fourfall:offline"));
}

function serviceWorkers() {
  try {
    // Missing on plain HTTP, and it throws where site data is blocked. The game plays without it.
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

function keepOffline() {
  const workers = serviceWorkers();
  if (!workers) return report("unavailable");
  let [timer, wait] = [0, FIRST_RETRY_MS];

  const tryAgain = () => {
    if (root.dataset.offline !== "ready") report("interrupted");
    clearTimeout(timer);
    timer = setTimeout(check, wait);
    wait = Math.min(wait * 2, LONGEST_RETRY_MS);
  };
  // A service worker takes control only once it holds a version's code. It then fetches this page's language.
  const greeting = { version, language };
  const greet = () => workers.controller?.postMessage(greeting);
  workers.oncontrollerchange = greet;
  workers.onmessage = ({ data }) => {
    if (data.hasBook && data.hasLanguage) report("ready");
    else tryAgain();
    if (data.version !== version && data.hasLanguage) dispatchEvent(new Event("fourfall:update"));
  };

  const check = async () => {
    // The `online` event starts the next try.
    if (!navigator.onLine) return root.dataset.offline === "ready" || report("interrupted");
    try {
      const registration = await workers.register(`${base}/sw.js`);
      if (registration.active && !registration.installing) await registration.update();
      const newest = registration.installing ?? registration.waiting;
      if (newest) await activation(newest);
      // A forced reload bypasses the service worker, until it is asked to come back.
      if (!workers.controller) registration.active?.postMessage(isOutOfScope ? greeting : "claim");
      else if (root.dataset.offline !== "ready") greet();
    } catch (error) {
      const isForbidden = error instanceof DOMException && ["SecurityError", "NotSupportedError"].includes(error.name);
      if (isForbidden && root.dataset.offline !== "ready") report("unavailable");
      // A page that is ready has only failed to look for a newer version, unless it found one.
      else if (root.dataset.offline !== "ready" || error instanceof Unfinished) tryAgain();
    }
  };
  addEventListener("online", check);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check());

  if (!workers.controller) report("preparing");
  greet();
  if (workers.controller) check();
  else firstLull().then(check);
}

/** Fetching the whole site must not compete with the first reply. This ends after that, or after a few seconds without one. */
async function firstLull() {
  const began = performance.now();
  for (let waited = 0; waited < LONGEST_REPLY_MS; waited = performance.now() - began) {
    const hasReplied = document.querySelectorAll(".play .discs > *").length > 1;
    if (!document.querySelector(".play .thinking") && (hasReplied || waited > IDLE_MS)) return;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}

/** A version could not be downloaded whole. */
class Unfinished extends Error {}

/** @param {ServiceWorker} worker */
function activation(worker) {
  return new Promise((resolve, reject) => {
    const look = () => {
      // Chromium stops the old worker to make way. A request at that instant starts it again, and the new one is left waiting.
      if (worker.state === "installed") setTimeout(() => worker.state === "installed" && worker.postMessage("take over"), 1500);
      if (worker.state === "activated") resolve(undefined);
      if (worker.state === "redundant") reject(new Unfinished());
    };
    worker.addEventListener("statechange", look);
    look();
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
