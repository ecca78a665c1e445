//! What the reader is told, and what it tells.

use serde::{Deserialize, Serialize};

use super::Problem;
use crate::engine::{Game, Palette};

/// The player's word on what a text leaves open.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub counting: Option<Counting>,
    /// The symbol of the side that began, where a board has as many discs of each.
    pub began: Option<char>,
}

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
    /// A game-playing framework's record.
    Episode,
    /// A picture of the discs, with no moves.
    Board,
    /// It could not be read far enough to tell.
    Unknown,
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
    pub palette: Palette,
    pub doubt: Option<Doubt>,
    /// The query of a link to the analysis board, which may say more than a game does.
    pub query: Option<String>,
}

/// What to tell the player of a game that could have been read otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// Nothing shows how its columns count. Counted from 0, it is this game.
    Counting(Game),
    /// Nothing shows who began. If the side of `symbol` did, it is this game, in the other palette.
    Starter { symbol: char, game: Game },
    /// The board is legal in another orientation too, and there it is this game.
    Orientation(Game),
    /// Its legend says that the other side began or is to move, and the discs were believed.
    Legend,
}
