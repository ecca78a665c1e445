use leptos::prelude::*;

const SHORTCUTS: [(&str, &str); 10] = [
    ("1 – 7", "Drop a disc in that column"),
    ("← →", "Choose a column, or in a replay or analysis, step through the moves"),
    ("Enter", "Drop the disc there"),
    ("Home End", "Go to the first or last move"),
    ("H", "Hint"),
    ("U", "Undo"),
    ("R", "Redo"),
    ("N", "New game, or the next puzzle"),
    ("M", "Mute"),
    ("?", "Show this list"),
];

#[component]
pub fn ShortcutList() -> impl IntoView {
    let row = |(keys, effect)| view! { <dt><kbd>{keys}</kbd></dt> <dd>{effect}</dd> };
    view! { <dl class="shortcuts">{SHORTCUTS.into_iter().map(row).collect_view()}</dl> }
}
