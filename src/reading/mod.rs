//! Games as people write them: digits, letters, cell names, links and drawn boards.
//!
//! One reader serves the page's paste box, a dropped file and `fourfall convert`.

mod board;
mod fields;
mod grid;
mod moves;
mod problem;
mod prose;
#[cfg(test)]
mod tests;
pub mod text;
mod tokens;

pub use problem::Problem;

use crate::engine::Game;

pub const SIZE_LIMIT: usize = 1_000_000;

/// The number of the leftmost column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    FromOne,
    FromZero,
}

/// How a game was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `is_certain` if this game could not count in the other way.
    Numbers {
        counting: Counting,
        is_certain: bool,
    },
    Letters,
    Cells,
    /// A picture of the discs, with no moves.
    Board,
}

/// One game of a text, or what should have been one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line on which it begins, from 1.
    pub line: usize,
    pub form: Form,
    pub game: Result<Game, Problem>,
    /// How many of its first moves nobody played: they only set the board up.
    pub set_up: usize,
}

/// Every game of a text, in order. There is at least one. `counting` is the player's word on games that could count either way.
pub fn read(bytes: &[u8], counting: Option<Counting>) -> Result<Vec<Entry>, Problem> {
    if bytes.len() > SIZE_LIMIT {
        return Err(Problem::TooLarge);
    }
    let text = text::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace("%2c", ",");
    let text = text.replace(['\u{feff}', '\u{fe0f}', '\u{20e3}', '\u{200b}'], "");
    let (mut entries, rest) = grid::take_boards(&fields::lines(&text));
    entries.extend(moves::read(&rest, counting));
    entries.sort_by_key(|entry| entry.line);
    if entries.is_empty() { Err(Problem::NoGame) } else { Ok(entries) }
}
