//! Rates how obvious a forced loss is to a person.

use super::{plan::Plan, run::Run};
use crate::engine::{Column, Forecast, Game, Score};

/// How obvious a loss is, from least to most. Any level above `NotInSight` counts as *in sight*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    /// There is no loss, or only a solver can see it.
    Unseen,
    /// The loss is far off, but the opponent has a picture or can reach one with its next move.
    Pictured,
    /// The opponent wins in three or four moves.
    Near,
    InTwo,
    AtOnce,
}

impl Danger {
    /// The danger to the mover after playing `column`, whose score is `score`.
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

/// The number of moves that the opponent needs to win, if the mover's `score` is a loss.
pub fn moves_left(before: Game, score: Score) -> Option<usize> {
    match Forecast::of(before.position().ok()?, score) {
        Forecast::Win { winner, moves } if winner != before.next_side() => Some(moves),
        _ => None,
    }
}
