//! A finished local game, and its conversion to a history record.

use serde::{Deserialize, Serialize};

use super::GameSession;
use crate::{
    engine::{Color, Seat},
    formats::versioned::Versioned,
    model::record::{Record, RecordDetails, Timestamp},
};

/// A snapshot of a game at its last move. It is stored until the game is in the local database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedGame {
    pub session: GameSession,
    /// When the game ended, in milliseconds since 1970.
    pub at: i64,
}

impl Versioned for FinishedGame {
    const VERSION: u32 = 1;
}

impl FinishedGame {
    /// A unique key for this game and ending: the seed and the moves.
    pub fn key(&self) -> String {
        format!("{}.{}", self.session.seed, self.session.line)
    }

    /// The game's history record. If the opponent changed mid-game, the record names the last one.
    pub fn to_record(&self) -> Option<Record> {
        let GameSession { line: moves, opponent, player, assisted, started_at, setup_len, .. } =
            self.session;
        let [red, yellow] =
            Color::ALL.map(|color| if color == player { Seat::Human } else { opponent });
        let (started_at, finished_at) =
            (started_at.map(Timestamp::from_millis), Timestamp::from_millis(self.at));
        let details = RecordDetails {
            id: self.session.record_id(),
            moves,
            red,
            yellow,
            started_at,
            finished_at,
            assisted,
            set_up: setup_len as u8,
            palette: self.session.palette,
        };
        Record::ended_on_board(details).ok()
    }
}
