// In `scripts/dev`: reloads the page for a new build, and only its styles for a change of style.
const sheet = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
let shownStyles = "";

setInterval(async () => {
  // The server is away for a moment at each restart.
  const answer = await fetch("/live-reload").catch(() => undefined);
  if (!answer?.ok) return;
  const [version, styles] = await answer.json();
  if (version !== document.documentElement.dataset.version) return location.reload();
  if (shownStyles && styles !== shownStyles) sheet.href = `${sheet.href.split("?")[0]}?${Date.now()}`;
  shownStyles = styles;
}, 500);
