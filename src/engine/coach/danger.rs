//! How plain a loss is to a person.

use super::{plan::Plan, run::Run};
use crate::engine::{Column, Forecast, Game, Score};

/// From the least to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    /// There is no loss, or it takes a solver to see it.
    Unseen,
    /// The loss is far off, but the other side has a picture, or can have one with its next move.
    Pictured,
    /// In three or four moves.
    Near,
    InTwo,
    AtOnce,
}

impl Danger {
    /// What the mover is in after this column, which has this score.
    pub fn of(before: Game, column: Column, score: Score) -> Self {
        let has_picture =
            |after| Run::of(after).is_some() || Plan::after_a_move(after).next().is_some();
        match moves_left(before, score) {
            Some(1) => Self::AtOnce,
            Some(2) => Self::InTwo,
            Some(3 | 4) => Self::Near,
            Some(_) if before.then(column).is_some_and(has_picture) => Self::Pictured,
            _ => Self::Unseen,
        }
    }
}

/// How many moves the other side needs to win, if this score of the mover's is a loss.
pub fn moves_left(before: Game, score: Score) -> Option<usize> {
    match Forecast::of(before.position().ok()?, score) {
        Forecast::Win { winner, moves } if winner != before.next_side() => Some(moves),
        _ => None,
    }
}
