//! The view model of a board: its discs and highlighted lines.

use leptos::prelude::*;

use crate::engine::{Cell, Color, Game, Line, Palette};

/// The discs and lines that a `BoardView` draws. They don't have to be a legal position.
#[derive(Clone, Default, PartialEq)]
pub struct DiscGrid {
    /// A disc that is appended to this list is animated falling into place.
    pub discs: Vec<Disc>,
    /// The two ends of each line of four.
    pub lines: Vec<[Cell; 2]>,
    /// The value of the `data-moves` attribute, which scripts read.
    pub moves: String,
    /// Maps each side to its display colour, for discs and marks alike.
    pub palette: Palette,
}

/// One disc of a [`DiscGrid`].
#[derive(Clone, Copy, PartialEq)]
pub struct Disc {
    pub cell: Cell,
    pub color: Color,
    pub is_winning: bool,
    pub is_last: bool,
    /// Whether the disc is drawn faintly, so that others stand out.
    pub is_faded: bool,
}

impl DiscGrid {
    pub fn from_game(game: Game) -> Self {
        let winning: Vec<_> = game.board().winning_cells().collect();
        let disc = |((cell, color), number)| Disc {
            cell,
            color,
            is_winning: winning.contains(&cell),
            is_last: number == game.moves().len(),
            is_faded: !winning.is_empty() && !winning.contains(&cell),
        };
        Self {
            discs: game.discs().zip(1..).map(disc).collect(),
            lines: game.board().complete_lines().map(Line::ends).collect(),
            moves: game.to_string(),
            palette: Palette::default(),
        }
    }

    /// Treats the first `count` discs as the starting position, so none is marked as the last move.
    pub fn with_setup_moves(mut self, count: usize) -> Self {
        self.discs.iter_mut().take(count).for_each(|disc| disc.is_last = false);
        self
    }

    pub fn with_palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    pub fn from_memo(game: Memo<Game>) -> Signal<Self> {
        Memo::new(move |_| Self::from_game(game.get())).into()
    }

    /// The disc in a cell, with the palette applied to its colour.
    pub fn disc_at(&self, cell: Cell) -> Option<Disc> {
        let disc = *self.discs.iter().find(|disc| disc.cell == cell)?;
        Some(Disc { color: self.palette.color_of(disc.color), ..disc })
    }
}

/// The CSS classes that position an element over a cell.
pub fn cell_classes(cell: Cell) -> String {
    format!("placed c{} r{}", cell.column(), cell.row())
}
