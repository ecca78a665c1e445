//! A sequence of moves as inline text.

use leptos::prelude::*;

use crate::engine::{Game, Palette};

/// The column numbers of the moves of `line` after `from`, each styled in its side's colour.
#[component]
pub fn MoveLine(from: Game, line: Game, #[prop(optional)] palette: Palette) -> impl IntoView {
    let moves = line.discs().skip(from.moves().len()).map(|(cell, side)| {
        view! { <span class=format!("ply {}", palette.color_of(side).name())>{cell.column().to_string()}</span>" " }
    });
    view! { <span dir="ltr">{moves.collect_view()}</span> }
}
