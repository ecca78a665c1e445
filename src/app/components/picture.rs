use leptos::prelude::*;

use crate::engine::{Cell, Color, Game, Line, Palette};

/// What a `Board` draws. No game need reach it.
#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    /// One that is added at the end falls into place.
    pub discs: Vec<Disc>,
    /// The two ends of each line of four.
    pub lines: Vec<[Cell; 2]>,
    /// The same, of fours that have yet to be made.
    pub foreseen: Vec<[Cell; 2]>,
    /// What scripts read in `data-moves`.
    pub moves: String,
    /// For the discs, and for all else on the board that is a side's.
    pub palette: Palette,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Disc {
    pub cell: Cell,
    pub color: Color,
    pub is_winning: bool,
    pub is_last: bool,
}

impl Picture {
    pub fn of(game: Game) -> Self {
        let winning: Vec<_> = game.board().winning_cells().collect();
        let disc = |((cell, color), number)| Disc {
            cell,
            color,
            is_winning: winning.contains(&cell),
            is_last: number == game.moves().len(),
        };
        Self {
            discs: game.discs().zip(1..).map(disc).collect(),
            lines: game.board().complete_lines().map(Line::ends).collect(),
            foreseen: Vec::new(),
            moves: game.to_string(),
            palette: Palette::default(),
        }
    }

    /// Discs that were only set out have no last among them.
    pub fn set_up(mut self, count: usize) -> Self {
        self.discs.iter_mut().take(count).for_each(|disc| disc.is_last = false);
        self
    }

    pub fn shown_in(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    pub fn following(game: Memo<Game>) -> Signal<Self> {
        Memo::new(move |_| Self::of(game.get())).into()
    }

    /// In the colour that it is seen in.
    pub fn at(&self, cell: Cell) -> Option<Disc> {
        let disc = *self.discs.iter().find(|disc| disc.cell == cell)?;
        Some(Disc { color: self.palette.color_of(disc.color), ..disc })
    }
}

/// The classes that put something over a cell.
pub fn place(cell: Cell) -> String {
    format!("placed c{} r{}", cell.column(), cell.row())
}
