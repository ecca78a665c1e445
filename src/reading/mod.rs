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
mod tokens;

pub use problem::{Fault, Problem};
use serde::{Deserialize, Serialize};

use crate::engine::Game;

/// In bytes, before they are decoded.
pub const SIZE_LIMIT: usize = 1_000_000;

/// The number of the leftmost column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counting {
    FromOne,
    FromZero,
}

/// How a game was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The line on which it begins, from 1.
    pub line: usize,
    pub form: Form,
    pub game: Result<Game, Problem>,
    /// How many of its first moves nobody played: they only set the board up.
    pub set_up: usize,
}

/// For a caller to ask before it reads.
pub fn check_size(bytes: usize) -> Result<(), Problem> {
    if bytes > SIZE_LIMIT { Err(Problem::TooLarge) } else { Ok(()) }
}

/// Drops what nobody can see. With the zeros gone, plain UTF-16 reads even if it was taken for UTF-8.
pub fn without_controls(text: &str) -> String {
    let is_unseen = |character: char| {
        (character.is_control() && !character.is_whitespace())
            || ['\u{feff}', '\u{fe0f}', '\u{20e3}', '\u{200b}'].contains(&character)
    };
    text.replace(is_unseen, "")
}

/// Every game of a text, in order. There is at least one. `counting` is the player's word on games that could count either way.
pub fn read(text: &str, counting: Option<Counting>) -> Result<Vec<Entry>, Problem> {
    read_with_progress(text, counting, &|_| ())
}

/// `progress` hears how much is done, from 0 to 1.
pub fn read_with_progress(
    text: &str,
    counting: Option<Counting>,
    progress: &dyn Fn(f64),
) -> Result<Vec<Entry>, Problem> {
    let text =
        without_controls(text).to_ascii_lowercase().replace("\r\n", "\n").replace('\r', "\n");
    let fields = fields::of(&text);
    let lines: Vec<_> = fields.iter().map(fields::Field::line).collect();
    let (mut entries, rest) = grid::take_boards(&lines, &|share| progress(share / 2.0));
    entries.extend(moves::read(&rest, counting, &|share| progress(0.5 + share / 2.0)));
    entries.sort_by_key(|entry| entry.line);
    if entries.is_empty() { Err(Problem::NoGame) } else { Ok(entries) }
}
