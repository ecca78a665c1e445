use crate::engine::{Cell, Game, IllegalMove};

/// Why a text, or one game in it, could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    TooLarge,
    NoGame,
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
    Floating(Cell),
    /// The two sides have this many discs, the larger number first.
    Counts(usize, usize),
    Unreachable,
    /// The boards before this one used up the time for finding moves.
    TooManyBoards,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NoSuchColumn(String),
    Stray(char),
    /// The move names a cell, and the disc would land on this one.
    LandsOn(Cell),
    OutOfTurn,
    Illegal(IllegalMove),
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
