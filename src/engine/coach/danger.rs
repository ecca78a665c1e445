//! Rates how obvious a forced loss is to a person.

use super::{plan::Plan, threat_run::ThreatRun};
use crate::engine::{Column, Forecast, Game, Score};

/// How obvious a loss is, from least to most. Any level above `NotInSight` counts as *in sight*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    /// There is no loss, or only a solver can see it.
    NotInSight,
    /// The loss is far off, but the opponent has a picture or can reach one with its next move.
    Picture,
    /// The opponent wins in three or four moves.
    InThreeOrFour,
    InTwo,
    InOne,
}

impl Danger {
    /// The danger to the mover after playing `column`, whose score is `score`.
    pub fn after_move(before: Game, column: Column, score: Score) -> Self {
        let has_picture = |after| {
            ThreatRun::shortest(after).is_some() || Plan::after_each_move(after).next().is_some()
        };
        match moves_to_lose(before, score) {
            Some(1) => Self::InOne,
            Some(2) => Self::InTwo,
            Some(3 | 4) => Self::InThreeOrFour,
            Some(_) if before.with_move(column).is_some_and(has_picture) => Self::Picture,
            _ => Self::NotInSight,
        }
    }
}

/// The number of moves that the opponent needs to win, if the mover's `score` is a loss.
pub fn moves_to_lose(before: Game, score: Score) -> Option<usize> {
    Forecast::from_score(before.position().ok()?, score).moves_to_win(!before.side_to_move())
}
