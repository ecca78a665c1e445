//! Annotations drawn over the board's cells: threats, ghost discs, outlined fours and row numbers.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::disc_grid::{DiscGrid, cell_classes};
use crate::engine::{
    Cell, Color, Column, Game, Line,
    coach::hint::{Hint, HintReason},
};

/// An annotation on one cell of a `BoardView`.
#[derive(Clone, PartialEq)]
pub struct Mark {
    /// The mark's CSS classes.
    pub kind: String,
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
        Self::new("threat", cell, color, String::new())
    }

    /// Both sides' threats.
    pub fn threats(game: Game) -> Vec<Self> {
        let threats_of =
            |side| game.board().threats(side).map(move |cell| Self::threat(cell, side));
        Color::ALL.into_iter().flat_map(threats_of).collect()
    }

    /// The row numbers, at the board's left edge.
    pub fn row_numbers() -> impl Iterator<Item = Self> {
        let left = (1..=Cell::ROWS).filter_map(|row| Cell::new(Column::ALL[0], row));
        left.map(|cell| Self::neutral("row-number", cell, cell.row().to_string()))
    }

    /// An outline around a four. `tone` is the CSS class of its colour.
    pub fn outline(four: Line, tone: &str) -> Self {
        let [first, last] = four.ends();
        let direction = match last.row().cmp(&first.row()) {
            _ if first.column() == last.column() => "up",
            Ordering::Equal => "across",
            Ordering::Greater => "rising",
            Ordering::Less => "sinking",
        };
        Self::neutral(&format!("outline {direction} {tone}"), first, String::new())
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
