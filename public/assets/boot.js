// Starts the app, then has it kept for offline use.
import init, { hydrate } from "./app.js";

const root = document.documentElement;

// A file host serves each page under its file's name too, which the router does not know.
if (location.pathname.endsWith("/index.html")) history.replaceState(null, "", `./${location.search}${location.hash}`);

try {
  await init();
  // Two short tasks, where one would be long.
  await new Promise((resolve) => setTimeout(resolve));
  hydrate();
  keepOffline();
} catch (error) {
  document.querySelector(".boot-failure")?.removeAttribute("hidden");
  throw error;
}

function keepOffline() {
  /** @type {ServiceWorkerContainer | undefined} */
  let workers;
  try {
    // Missing on plain HTTP, and it throws where site data is blocked. The game plays without it.
    workers = navigator.serviceWorker;
  } catch {
    return;
  }
  if (!workers) return;

  // A service worker takes control only once it holds a whole version, and answers with that version.
  const greet = () => workers.controller?.postMessage(root.dataset.version);
  workers.onmessage = ({ data: { version, hasBook } }) => {
    if (hasBook) root.dataset.offlineReady = "";
    if (version !== root.dataset.version) dispatchEvent(new Event("fourfall:update"));
  };
  workers.oncontrollerchange = greet;

  const check = async () => {
    try {
      const registration = await workers.register(`${root.dataset.base}/sw.js`);
      if (registration.active && navigator.onLine) await registration.update();
      if (!workers.controller && !registration.installing && !registration.waiting) {
        // A forced reload bypasses the service worker, until it is asked to come back.
        registration.active?.postMessage("claim");
      }
    } catch {
      // Offline, or not allowed. The next visit tries again.
    }
  };
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  whenReady(() => {
    greet();
    // Fetching the whole site should not compete with the first move.
    setTimeout(check, workers.controller ? 0 : 1500);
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
