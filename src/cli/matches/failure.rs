//! The ways in which a bot can fail.

use std::{io, process::ExitStatus};

use crate::engine::IllegalMove;

/// The result of asking a player for a move, or of checking it.
pub type BotResult<T> = Result<T, BotFailure>;

/// The reason that a player did not make a move or pass a check.
#[derive(Debug, thiserror::Error)]
pub enum BotFailure {
    #[error(transparent)]
    Forfeit(#[from] Forfeit),
    #[error(transparent)]
    Fatal(#[from] FatalFailure),
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    CannotStart(#[from] io::Error),
}

/// A bot error that loses one game.
#[derive(Debug, thiserror::Error)]
pub enum Forfeit {
    #[error("it played an illegal column: {0}")]
    Illegal(IllegalMove),
    #[error(
        "its answer, {0:?}, does not end in a column from 1 to 7. Anything else belongs on standard error"
    )]
    NoColumn(String),
    #[error(
        "no answer within the move time of {0} ms. It must end and flush each line; --move-time gives it longer"
    )]
    TimedOut(u128),
    #[error("it exited without an answer ({0})")]
    Exited(ExitStatus),
    #[error("it closed its output without an answer")]
    OutputClosed,
}

/// A bot error that ends the match, because the results would not show how well the bot plays.
#[derive(Debug, thiserror::Error)]
pub enum FatalFailure {
    #[error(
        "is out of step: it printed more lines than it was sent positions, and {0:?} was left over. Print exactly one line for each position, and anything else, such as a banner or a log, to standard error"
    )]
    OutOfStep(String),
    #[error("forfeited {games} games in a row, the last because {last}")]
    KeepsForfeiting { games: u64, last: Forfeit },
}
