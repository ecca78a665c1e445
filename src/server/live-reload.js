// In `scripts/dev`: reloads the page for a new build, and only its styles for a change of style.
const sheet = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
let appliedStyles = "";

setInterval(async () => {
  // The server is away for a moment at each restart.
  const response = await fetch("/live-reload").catch(() => undefined);
  if (!response?.ok) return;
  const [version, styles] = await response.json();
  if (version !== document.documentElement.dataset.version) return location.reload();
  if (appliedStyles && styles !== appliedStyles) sheet.href = `${sheet.href.split("?")[0]}?${Date.now()}`;
  appliedStyles = styles;
}, 500);
