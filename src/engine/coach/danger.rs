//! Rates how obvious a forced loss is to a person.

use super::{judgement::Judgement, plan::Plan, threat_run::ThreatRun};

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
    /// The danger to the mover after this move.
    pub fn after(played: Judgement) -> Self {
        let has_picture = || {
            ThreatRun::shortest(played.after).is_some()
                || Plan::after_each_move(played.after).next().is_some()
        };
        match played.moves_to_lose() {
            Some(1) => Self::InOne,
            Some(2) => Self::InTwo,
            Some(3 | 4) => Self::InThreeOrFour,
            Some(_) if has_picture() => Self::Picture,
            _ => Self::NotInSight,
        }
    }
}
