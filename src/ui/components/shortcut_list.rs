use leptos::prelude::*;

const SHORTCUTS: [(&str, &str); 8] = [
    ("1 – 7", "Drop a disc in that column"),
    ("← →", "Choose a column"),
    ("Enter", "Drop the disc there"),
    ("U", "Undo"),
    ("R", "Redo"),
    ("N", "New game"),
    ("M", "Mute"),
    ("?", "Show this list"),
];

#[component]
pub fn ShortcutList() -> impl IntoView {
    let row = |(keys, effect)| view! { <dt><kbd>{keys}</kbd></dt> <dd>{effect}</dd> };
    view! { <dl class="shortcuts">{SHORTCUTS.into_iter().map(row).collect_view()}</dl> }
}
