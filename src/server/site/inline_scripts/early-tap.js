// Inline, so that a new player's first tap drops a disc at once. The app takes it over (src/app/browser/early_tap.rs).
addEventListener("click", ({ target, clientX }) => {
  const discs = document.querySelector(".play .discs");
  const columns = [...document.querySelectorAll(".play .column:disabled")];
  if (!discs || discs.children.length > 0 || !(target instanceof Element) || !target.closest(".columns") || columns.length === 0) return;
  try {
    // Then the empty board is not theirs.
    if (localStorage.getItem("fourfall.game") ?? localStorage.getItem("fourfall.preferences")) return;
  } catch {
    // Nothing can have been saved.
  }
  const index = Math.max(columns.findLastIndex((column) => column.getBoundingClientRect().left <= clientX), 0);
  const disc = document.createElement("span");
  disc.className = `disc red placed c${index + 1} r1 falling last`;
  Object.assign(disc.dataset, { index, tappedAt: Date.now() });
  discs.append(disc);
  document.documentElement.dataset.tapped = "";
});
