// Inline, so that a chosen theme applies before the first paint.
try {
  const { theme } = JSON.parse(localStorage.getItem("fourfall.preferences") ?? "{}");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // The app reports blocked or damaged storage once it has started.
}
