use leptos::prelude::*;

use crate::engine::Game;

/// The columns of the moves of `line` that follow `from`, each marked as its side's.
#[component]
pub fn MoveLine(from: Game, line: Game) -> impl IntoView {
    let moves = line.discs().skip(from.moves().len()).map(|(cell, color)| {
        view! { <span class=format!("ply {}", color.name())>{cell.column().to_string()}</span>" " }
    });
    moves.collect_view()
}
