// Live reload for `scripts/dev`. Reloads the page after a new build, or only the style sheet after
// a CSS change.
const sheet = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
let appliedStyles = "";

setInterval(async () => {
  // The request fails while the server restarts.
  const response = await fetch("/live-reload").catch(() => undefined);
  if (!response?.ok) return;
  const [version, styles] = await response.json();
  if (version !== document.documentElement.dataset.version) return location.reload();
  if (appliedStyles && styles !== appliedStyles) sheet.href = `${sheet.href.split("?")[0]}?${Date.now()}`;
  appliedStyles = styles;
}, 500);
