//! Renders a board as emoji text.

use crate::engine::{Cell, Color, Column, Game, Palette};

/// A board as rows of emoji, for pasting into a chat. The game parser can read this format.
pub fn emoji_board(game: Game, palette: Palette) -> String {
    let symbol = |cell| match game.board().get(cell).map(|side| palette.color_of(side)) {
        Some(Color::Red) => '🔴',
        Some(Color::Yellow) => '🟡',
        None => '⚪',
    };
    let row = |row| {
        let cells = Column::ALL.into_iter().filter_map(move |column| Cell::new(column, row));
        cells.map(symbol).collect::<String>()
    };
    (1..=Cell::ROWS).rev().map(row).collect::<Vec<_>>().join("\n")
}
