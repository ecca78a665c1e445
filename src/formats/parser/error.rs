//! The parser's error types.

use serde::{Deserialize, Serialize};

use crate::engine::{
    Column, Game,
    diagram::{Diagram, DiagramError},
};

/// The reason why a text, or one game in it, could not be parsed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ParseError {
    /// The text, or one game's text, is over [`SIZE_LIMIT`](super::SIZE_LIMIT).
    TooLarge,
    /// The text has no moves and no board.
    NoGame,
    /// The text has a table, but none of its columns holds moves or boards.
    NoGameColumn,
    /// A record or table row has no moves.
    NoMoves,
    /// A table row has the wrong number of fields. Holds the row's count, then the header's.
    FieldCount(usize, usize),
    /// The JSON is truncated or malformed.
    InvalidJson,
    /// The record is for another game or another board size.
    OtherGame,
    /// An episode's moves do not lead to its last board.
    InconsistentEpisode,
    /// There is both a column 0 and a column 7.
    MixedCounting,
    /// The move that follows the game `legal` is invalid.
    Move { legal: Game, cause: MoveError },
    /// This move number is out of order.
    Misnumbered(usize),
    /// A board is not six rows of seven cells. Holds the number of rows of the right length.
    RowCount(usize),
    /// A board does not have 42 cells. Holds the number found.
    CellCount(usize),
    /// A board has more than two kinds of disc.
    TooManyColors,
    /// A field that should hold a board's cell holds this text.
    NotACell(String),
    /// A board is legal in several orientations, but not in the default one.
    AmbiguousOrientation,
    /// A spreadsheet treated the moves as a number and rounded it.
    RoundedBySpreadsheet,
    /// A game has more than two players. Holds the first three names, formatted for display.
    TooManyPlayers(String),
    /// No legal game reaches the board.
    ImpossibleBoard(Diagram, DiagramError),
}

/// The reason why one move is invalid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveError {
    NoSuchColumn(String),
    StrayChar(char),
    /// The same player moves twice in a row.
    OutOfTurn,
    /// The column is full, the game is over, or the disc would not land on the row that the move
    /// names.
    Unplayable(Column),
}

impl ParseError {
    /// If the error is that moves continue after the game has ended, returns the game up to its
    /// end.
    pub fn finished_prefix(&self) -> Option<Game> {
        let Self::Move { legal, cause: MoveError::Unplayable(_) } = self else { return None };
        legal.outcome().map(|_| *legal)
    }
}
