//! The part of a room that the database stores as JSON.

use serde::{Deserialize, Serialize};

use super::clocks::Clocks;
use crate::engine::{Color, Game};
use crate::formats::versioned::Versioned;
use crate::model::{
    protocol::{ColorChoice, Openings, TournamentId},
    record::{Ending, NamedOutcome, Timestamp},
};

/// A room's state, without the players' identities, which are stored in their own columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    /// The seed for the records' ids, so that a record doesn't reveal the secret room id.
    pub(super) seed: u64,
    pub(super) round: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) tournament: Option<TournamentId>,
    pub(super) moves: Game,
    #[serde(default, skip_serializing_if = "Openings::is_empty")]
    pub(super) openings: Openings,
    /// How many of the first moves are the opening, which nobody played.
    #[serde(default)]
    pub(super) set_up: u8,
    pub(super) clocks: Option<Clocks>,
    /// Whether the clocks are waiting to start: each side has moved, but the players have not been
    /// present at the same time yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) awaits_players: bool,
    /// The colour that the inviter asked for, until somebody joins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) pick: Option<ColorChoice>,
    pub(super) seats: [SeatState; 2],
    pub(super) draws: u32,
    /// The side that is offering a draw or, once the game is over, a rematch.
    pub(super) offer: Option<Color>,
    /// The cluster time that the current deadline counts from: the start of the invitation or turn,
    /// the end of the game, or the latest rematch offer.
    pub(super) since: i64,
    pub(super) started_at: Option<Timestamp>,
    pub(super) end: Option<RoomGameEnd>,
}

impl RoomState {
    /// The first round of an untimed game that has not started.
    pub(super) fn new(seed: u64, seats: [SeatState; 2], since: i64) -> Self {
        Self {
            seed,
            round: 1,
            tournament: None,
            moves: Game::new(),
            openings: Openings::Empty,
            set_up: 0,
            clocks: None,
            awaits_players: false,
            pick: None,
            seats,
            draws: 0,
            offer: None,
            since,
            started_at: None,
            end: None,
        }
    }

    /// Starts the game from `opening`.
    pub(super) fn start(&mut self, opening: Game, at: Timestamp) {
        (self.moves, self.set_up) = (opening, opening.moves().len() as u8);
        self.started_at = Some(at);
    }
}

impl Versioned for RoomState {
    const VERSION: u32 = 3;
}

/// The state of one side's seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SeatState {
    /// The cluster time until which the player counts as connected.
    pub here_until: i64,
    /// The cluster time of the player's last call. It is updated only until the clocks start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub called_at: Option<i64>,
    /// Whether the game is over and the player has not seen the result yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_unseen_end: bool,
    pub browser_only: bool,
    pub wins: u32,
    /// The number of discs on the board when the player last offered a draw.
    pub offered_at: Option<usize>,
}

/// When and how a room's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RoomGameEnd {
    pub at: Timestamp,
    /// `None` if the game was called off, or neither player turned up.
    pub result: Option<NamedOutcome>,
    /// `None` if the game ended on the board or was called off.
    pub ending: Option<Ending>,
}
