//! A finished local game, and its conversion to a history record.

use serde::{Deserialize, Serialize};

use super::Session;
use crate::{
    engine::{Color, Seat},
    formats::versioned::Versioned,
    model::record::{Details, Record, Timestamp},
};

/// A snapshot of a game at its last move. It is stored until the game is in the local database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub session: Session,
    /// When the game ended, in milliseconds since 1970.
    pub at: i64,
}

impl Versioned for Finished {
    const VERSION: u32 = 1;
}

impl Finished {
    /// A unique key for this game and ending: the seed and the moves.
    pub fn name(&self) -> String {
        format!("{}.{}", self.session.seed, self.session.line)
    }

    /// The game's history record. If the opponent changed mid-game, the record names the last one.
    pub fn record(&self) -> Option<Record> {
        let Session { line: moves, opponent, player, assisted, started_at, set_up, .. } =
            self.session;
        let [red, yellow] =
            Color::ALL.map(|color| if color == player { Seat::Human } else { opponent });
        let (started_at, finished_at) =
            (started_at.map(Timestamp::from_millis), Timestamp::from_millis(self.at));
        let details = Details {
            id: self.session.record_id(),
            moves,
            red,
            yellow,
            started_at,
            finished_at,
            assisted,
            set_up: set_up as u8,
            palette: self.session.palette,
        };
        Record::played_out(details).ok()
    }
}
