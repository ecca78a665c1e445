// Drops a disc if a new player taps the board before the wasm has loaded. It is inlined in the play
// page, and src/app/browser/early_tap.rs plays the move after hydration.
addEventListener("click", ({ target, clientX }) => {
  const discs = document.querySelector(".play .discs");
  const columns = [...document.querySelectorAll(".play .column:disabled")];
  if (!discs || discs.children.length > 0 || !(target instanceof Element) || !target.closest(".columns") || columns.length === 0) return;
  try {
    // A returning player's saved state may replace the empty board.
    if (localStorage.getItem("fourfall.game") ?? localStorage.getItem("fourfall.preferences")) return;
  } catch {
    // Storage is blocked, so there is no saved state.
  }
  const index = Math.max(columns.findLastIndex((column) => column.getBoundingClientRect().left <= clientX), 0);
  const disc = document.createElement("span");
  disc.className = `disc red placed c${index + 1} r1 falling last`;
  Object.assign(disc.dataset, { index, tappedAt: Date.now() });
  discs.append(disc);
  document.documentElement.dataset.tapped = "";
});
