//! The parser's options and its result for one game.

use serde::{Deserialize, Serialize};

use super::ParseError;
use crate::engine::{Game, Palette};

/// The user's choices for cases that the text leaves ambiguous.
#[derive(Clone, Copy, Debug, Default)]
pub struct ParseOptions {
    /// Applies to games that have neither a column 0 nor a column 7.
    pub counting: Option<ColumnCounting>,
    /// The disc symbol of the side that moved first. Applies to boards with equal disc counts and
    /// no legend.
    pub first_player: Option<char>,
}

/// Whether the leftmost column is numbered 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnCounting {
    FromOne,
    FromZero,
}

/// The notation that a game was written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    /// Column numbers: `4453`. `is_certain` means that the game's own moves rule out the other
    /// counting.
    Numbers { counting: ColumnCounting, is_certain: bool },
    /// Column letters: `ddec`.
    Letters,
    /// Cell names: `d1 d2 e1 c1`.
    Cells,
    /// A game record from Kaggle's ConnectX or from OpenSpiel.
    Episode,
    /// A position only, with no move order.
    Board,
    /// Parsing failed before the notation was known.
    Unknown,
}

/// One game found in a text, or the error for a part of the text that was meant to be a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ParsedGame {
    /// The 1-based line on which the game starts.
    pub line: usize,
    pub notation: Notation,
    pub game: Result<Game, ParseError>,
    /// The number of leading moves that only set up the position, and that nobody played.
    pub setup_moves: usize,
    /// Which colour the first player is shown in.
    pub palette: Palette,
    pub ambiguity: Option<Ambiguity>,
    /// The query string, if the game came from a link to the analysis board. The query may also
    /// hold variations and an overlay.
    pub query: Option<String>,
}

/// Another way in which a game could have been interpreted, to be reported to the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ambiguity {
    /// The column counting is unknown. Holds the game as counted from 0.
    Counting(Game),
    /// The first player is unknown. If `symbol` moved first, the result is `game`, with the palette
    /// swapped.
    FirstPlayer { symbol: char, game: Game },
    /// The board is also legal in another orientation. Holds the game for that orientation.
    Orientation(Game),
    /// The legend contradicts the disc counts about who moved first or is to move. The disc counts
    /// were used.
    LegendMismatch,
}
