//! What the database keeps of a room.

use serde::{Deserialize, Serialize};

use super::clocks::Clocks;
use crate::{
    engine::{Color, Game},
    formats::versioned::Versioned,
    model::{
        protocol::Pick,
        record::{Decision, Ending, Timestamp},
    },
};

/// All of a room that says nothing of who its players are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// The records' ids come from this, so that none gives the room away.
    pub(super) seed: u64,
    pub(super) round: u32,
    pub(super) moves: Game,
    pub(super) clocks: Option<Clocks>,
    /// Each side has moved, but the clocks have not started, because the players have not been present together.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) awaits_players: bool,
    /// The colour that the inviter asked for, until somebody joins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) pick: Option<Pick>,
    pub(super) seats: [Seat; 2],
    pub(super) draws: u32,
    pub(super) offer: Option<Color>,
    /// When the invitation, the turn or the rest after the game began.
    pub(super) since: i64,
    pub(super) started_at: Option<Timestamp>,
    pub(super) end: Option<End>,
}

impl Versioned for State {
    const VERSION: u32 = 2;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub here_until: i64,
    /// When its player last called. It is kept up only until the clocks start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub called_at: Option<i64>,
    /// The game has ended, and its player has yet to see that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_unseen_end: bool,
    pub browser_only: bool,
    pub wins: u32,
    /// The number of discs when it last offered a draw.
    pub offered_at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct End {
    pub at: Timestamp,
    /// `None` if it was called off.
    pub result: Option<Decision>,
    pub ending: Option<Ending>,
}
