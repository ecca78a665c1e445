// Applies the saved colour scheme, board theme and column outcomes setting, and notes whether the
// player has been here before. It is inlined so that it runs before the first paint.
try {
  const { theme, board, outcomes } = JSON.parse(localStorage.getItem("fourfall.preferences") ?? "{}");
  const root = document.documentElement;
  if (theme) root.dataset.theme = theme;
  if (board) root.dataset.board = board;
  root.toggleAttribute("data-outcomes", outcomes === true);
  root.toggleAttribute("data-returning", ["ledger", "daily"].some((name) => localStorage.getItem(`fourfall.history.${name}`)));
} catch {
  // The app reports blocked or damaged storage once it has started.
}
