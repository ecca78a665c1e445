//! Running totals, so that the play page never has to read the history itself.

use serde::{Deserialize, Serialize};

use super::statistics::{Rival, Tally, verdict};
use crate::{engine::Seat, formats::versioned::Versioned, model::record::Record};

/// Kept beside the games, and changed in the same transaction as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// Goes up with every game added or removed.
    pub revision: u32,
    /// Unassisted games, by opponent.
    scores: Vec<(Seat, Tally)>,
}

impl Versioned for Ledger {
    const VERSION: u32 = 1;
}

impl Ledger {
    pub fn score(&self, opponent: Seat) -> Tally {
        self.scores
            .iter()
            .find(|(seat, _)| *seat == opponent)
            .map(|&(_, tally)| tally)
            .unwrap_or_default()
    }

    /// Enters a game (`change` is 1) or strikes it out (-1).
    pub fn enter(&mut self, record: &Record, delta: i32) {
        self.revision = self.revision.wrapping_add(1);
        if let Some((Rival::Seat(opponent), result)) = verdict(record).filter(|_| !record.assisted)
        {
            let mut tally = self.score(opponent);
            tally.count(result, delta);
            self.scores.retain(|(seat, _)| *seat != opponent);
            self.scores.push((opponent, tally));
        }
    }
}
