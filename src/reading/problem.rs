use super::SIZE_LIMIT;
use crate::engine::{Cell, Game, IllegalMove};

/// Why a text, or one game in it, could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("it is over the limit of {} MB", SIZE_LIMIT / 1_000_000)]
    TooLarge,
    #[error("it holds no moves and no board")]
    NoGame,
    #[error("the columns fit neither way of counting: there is both a 0 and a 7")]
    MixedCounting,
    #[error("move {}: {fault}", legal.moves().len() + 1)]
    Move { legal: Game, fault: Fault },
    #[error("the moves are numbered out of order, at {0}")]
    Misnumbered(usize),
    #[error("a board has 6 rows of 7 cells, and this has {0} such rows")]
    Rows(usize),
    #[error("a board has 42 cells, and this has {0}")]
    Cells(usize),
    #[error("the board has more than two kinds of disc")]
    Colors,
    #[error("{0} has nothing under it")]
    Floating(Cell),
    #[error("no game reaches this board: one side has {0} discs and the other {1}")]
    Counts(usize, usize),
    #[error("no game reaches this board")]
    Unreachable,
    #[error("there are too many boards before this one to look for its moves")]
    TooManyBoards,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("no such column: {0}")]
    NoSuchColumn(String),
    #[error("stray character {0:?}")]
    Stray(char),
    #[error("the disc would land on {0}")]
    LandsOn(Cell),
    #[error("the same colour moves twice")]
    OutOfTurn,
    #[error(transparent)]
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
