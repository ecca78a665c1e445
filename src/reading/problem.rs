use serde::{Deserialize, Serialize};

use crate::engine::{
    Cell, Color, Column, Game, GameOver, IllegalMove, Outcome,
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
    Impossible(Diagram, Flaw),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    NoSuchColumn(String),
    Stray(char),
    /// The move names a cell, and the disc would land on this one.
    LandsOn(#[serde(with = "by_place")] Cell),
    OutOfTurn,
    Illegal(#[serde(with = "IllegalMoveForm")] IllegalMove),
}

// These types are public, and so would any format be that they had of their own.
#[derive(Serialize, Deserialize)]
#[serde(remote = "IllegalMove")]
enum IllegalMoveForm {
    ColumnFull(Column),
    GameOver(#[serde(with = "GameOverForm")] GameOver),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "GameOver")]
struct GameOverForm(#[serde(with = "OutcomeForm")] Outcome);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome")]
enum OutcomeForm {
    Win(Color),
    Draw,
}

mod by_place {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::Cell;

    pub fn serialize<S: Serializer>(cell: &Cell, serializer: S) -> Result<S::Ok, S::Error> {
        (cell.column(), cell.row()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        let (column, row) = Deserialize::deserialize(deserializer)?;
        Cell::new(column, row).ok_or_else(|| D::Error::custom("no such row"))
    }
}

impl Problem {
    /// For a game that runs past its end, the game up to there.
    pub fn cut(&self) -> Option<Game> {
        match self {
            Self::Move { legal, fault: Fault::Illegal(IllegalMove::GameOver(_)) } => Some(*legal),
            _ => None,
        }
    }
}
