//! Running score totals, so that the play page never has to load the whole history.

use serde::{Deserialize, Serialize};

use super::statistics::{OpponentKind, Tally, player_result};
use crate::{engine::Seat, formats::versioned::Versioned, model::record::Record};

/// The player's win, draw and loss totals against each opponent. The ledger is stored with the
/// games and updated in the same transaction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// Incremented whenever a game is added or removed.
    pub revision: u32,
    /// Unassisted games, by opponent.
    scores: Vec<(Seat, Tally)>,
}

impl Versioned for Ledger {
    const VERSION: u32 = 1;
}

impl Ledger {
    pub fn score(&self, opponent: Seat) -> Tally {
        let found = self.scores.iter().find(|(seat, _)| *seat == opponent);
        found.map(|&(_, tally)| tally).unwrap_or_default()
    }

    /// Adds a game to the totals (`delta` is 1) or removes it (`delta` is -1).
    pub fn apply(&mut self, record: &Record, delta: i32) {
        self.revision = self.revision.wrapping_add(1);
        let counted = player_result(record).filter(|_| !record.assisted);
        if let Some((OpponentKind::Seat(opponent), result)) = counted {
            let mut tally = self.score(opponent);
            tally.adjust(result, delta);
            self.scores.retain(|(seat, _)| *seat != opponent);
            self.scores.push((opponent, tally));
        }
    }
}
