use serde::{Deserialize, Serialize};

use crate::engine::{
    Column, Game,
    diagram::{Diagram, Flaw},
};

/// Why a text, or one game in it, could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    TooLarge,
    NoGame,
    /// The text has a table, but no column of it holds moves or boards.
    NoColumn,
    /// Where a game should be, there is nothing.
    NoMoves,
    /// A row of a table has this many fields, and its header that many.
    Fields(usize, usize),
    /// JSON is cut short or malformed.
    BrokenData,
    /// A record of another game, or of another size of board.
    OtherGame,
    /// An episode's moves do not lead to its boards.
    Inconsistent,
    /// There is both a column 0 and a column 7.
    MixedCounting,
    /// The fault is in the move after `legal`.
    Move {
        legal: Game,
        fault: Fault,
    },
    /// This move number is out of order.
    Misnumbered(usize),
    /// A board has this many rows of the right length.
    Rows(usize),
    /// A board has this many cells.
    Cells(usize),
    /// A board has more than two kinds of disc.
    Colors,
    /// A table has this where a board's cell should be.
    NotACell(String),
    /// A board is legal in several orientations, and not in the default one.
    Orientation,
    /// A spreadsheet has taken the moves for a number, and rounded it.
    Rounded,
    /// One game has more than two players, with these names.
    Players(String),
    Impossible(Diagram, Flaw),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    NoSuchColumn(String),
    Stray(char),
    OutOfTurn,
    /// Playing this column fails, or the disc lands on another row than the move names.
    Unplayable(Column),
}

impl Problem {
    /// For a game that runs past its end, the game up to there.
    pub fn cut(&self) -> Option<Game> {
        match self {
            Self::Move { legal, fault: Fault::Unplayable(_) } => legal.outcome().map(|_| *legal),
            _ => None,
        }
    }
}
