//! A finished local game, and its conversion to a history record.

use serde::{Deserialize, Serialize};

use super::GameSession;
use crate::engine::{Color, Seat};
use crate::formats::versioned::Versioned;
use crate::model::record::{Record, RecordDetails, Timestamp};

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
        let session = &self.session;
        let seat = |color| if color == session.player { Seat::Human } else { session.opponent };
        let details = RecordDetails {
            id: session.record_id(),
            moves: session.line,
            red: seat(Color::Red),
            yellow: seat(Color::Yellow),
            started_at: session.started_at.map(Timestamp::from_millis),
            finished_at: Timestamp::from_millis(self.at),
            assisted: session.assisted,
            set_up: session.setup_moves as u8,
            palette: session.palette,
        };
        Record::ended_on_board(details).ok()
    }
}
