use leptos::prelude::*;

use super::picture::place;
use crate::engine::{Cell, Color, Game};

/// Something drawn over one cell of a `Board`.
#[derive(Clone, PartialEq)]
pub struct Mark {
    class: String,
    text: String,
}

impl Mark {
    /// One that belongs to neither side. `kind` is a class in the styles.
    pub fn plain(kind: &str, cell: Cell, text: String) -> Self {
        Self { class: format!("mark {kind} {}", place(cell)), text }
    }

    pub fn new(kind: &str, cell: Cell, color: Color, text: String) -> Self {
        Self { class: format!("mark {kind} {} {}", color.name(), place(cell)), text }
    }

    /// A ring around a cell on which this side would win.
    pub fn threat(cell: Cell, color: Color) -> Self {
        Self::new("threat", cell, color, cell.to_string())
    }

    /// Both sides' threats.
    pub fn threats(game: Game) -> Vec<Self> {
        let of_side = |side| game.board().threats(side).map(move |cell| Self::threat(cell, side));
        Color::ALL.into_iter().flat_map(of_side).collect()
    }

    /// A disc that has not been played.
    pub fn ghost(cell: Cell, color: Color, text: &str) -> Self {
        Self::new("ghost", cell, color, text.into())
    }

    /// The moves of `line` that follow `from`, numbered: as many as make the longest puzzle. More would bury the board.
    pub fn line(from: Game, line: Game) -> Vec<Self> {
        let discs = line.discs().skip(from.moves().len()).zip(1..=13u8);
        discs.map(|((cell, color), number)| Self::ghost(cell, color, &number.to_string())).collect()
    }
}

/// They are only pictures: whatever they show must be said in words too.
#[component]
pub fn Marks(marks: Signal<Vec<Mark>>) -> impl IntoView {
    let draw = |Mark { class, text }| view! { <span class=class>{text}</span> };
    view! { <div class="marks" aria-hidden="true">{move || marks.get().into_iter().map(draw).collect_view()}</div> }
}
