//! Annotations drawn over the board's cells: threats, ghost discs and coordinates.

use leptos::prelude::*;

use super::disc_grid::{DiscGrid, cell_classes};
use crate::engine::{
    Cell, Color, Column, Game,
    coach::hint::{Hint, HintReason},
};

/// An annotation on one cell of a `BoardView`.
#[derive(Clone, PartialEq)]
pub struct Mark {
    kind: String,
    pub cell: Cell,
    side: Option<Color>,
    text: String,
}

impl Mark {
    /// A mark that belongs to neither side. `kind` is its CSS class.
    pub fn neutral(kind: &str, cell: Cell, text: String) -> Self {
        Self { kind: kind.into(), cell, side: None, text }
    }

    pub fn new(kind: &str, cell: Cell, side: Color, text: String) -> Self {
        Self { side: Some(side), ..Self::neutral(kind, cell, text) }
    }

    /// A ring around a cell on which this side would win.
    pub fn threat(cell: Cell, color: Color) -> Self {
        Self::new("threat", cell, color, cell.to_string())
    }

    /// Both sides' threats.
    pub fn threats(game: Game) -> Vec<Self> {
        let threats_of =
            |side| game.board().threats(side).map(move |cell| Self::threat(cell, side));
        Color::ALL.into_iter().flat_map(threats_of).collect()
    }

    /// The coordinate labels: column letters and row numbers.
    pub fn axes() -> impl Iterator<Item = Self> {
        let bottom = Column::ALL.into_iter().filter_map(|column| Cell::new(column, 1));
        let left = (1..=Cell::ROWS).filter_map(|row| Cell::new(Column::ALL[0], row));
        let letters =
            bottom.map(|cell| Self::neutral("axis letter", cell, cell.column_letter().into()));
        letters.chain(left.map(|cell| Self::neutral("axis number", cell, cell.row().to_string())))
    }

    /// A disc that has not been played.
    pub fn ghost(cell: Cell, color: Color, text: &str) -> Self {
        Self::new("ghost", cell, color, text.into())
    }

    /// A ghost disc on the hinted cell, plus both threats if the move makes a double threat.
    pub fn hint(hint: Hint, side: Color) -> Vec<Self> {
        let mut marks = vec![Self::ghost(hint.cell, side, "✓")];
        if let HintReason::ThreatensTwice(cells) = hint.reason {
            marks.extend(cells.map(|cell| Self::threat(cell, side)));
        }
        marks
    }

    /// Numbered ghost discs for the moves of `line` after `from`. Shows at most 13, which covers
    /// the longest puzzle. More would clutter the board.
    pub fn line(from: Game, line: Game) -> Vec<Self> {
        let discs = line.discs().skip(from.moves().len()).zip(1..=13u8);
        discs.map(|((cell, color), number)| Self::ghost(cell, color, &number.to_string())).collect()
    }
}

/// The layer that draws a board's marks. It is hidden from screen readers, so the page must give
/// the same information as text.
#[component]
pub fn MarkLayer(marks: Signal<Vec<Mark>>, grid: Signal<DiscGrid>) -> impl IntoView {
    let draw = move |Mark { kind, cell, side, text }| {
        let color = side.map_or("", |side| grid.read().palette.color_of(side).name());
        view! { <span class=format!("mark {kind} {color} {}", cell_classes(cell))>{text}</span> }
    };
    view! { <div class="marks" aria-hidden="true">{move || marks.get().into_iter().map(draw).collect_view()}</div> }
}
