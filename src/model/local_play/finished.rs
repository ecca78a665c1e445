use serde::{Deserialize, Serialize};

use super::Session;
use crate::{
    engine::{Color, Seat},
    formats::versioned::Versioned,
    model::record::{Details, Record, Timestamp},
};

/// A game at the moment of its last move, until it has been filed in the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub session: Session,
    /// Milliseconds since 1970.
    pub at: i64,
}

impl Versioned for Finished {
    const VERSION: u32 = 1;
}

impl Finished {
    /// Tells this ending from every other.
    pub fn name(&self) -> String {
        format!("{}.{}", self.session.seed, self.session.line)
    }

    /// The seats are those at the end of the game.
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
