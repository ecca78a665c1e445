//! What the database keeps of a room.

use serde::{Deserialize, Serialize};

use super::clocks::Clocks;
use crate::{
    engine::{Color, Game},
    record::{Decision, Ending, Timestamp},
    versioned::Versioned,
};

/// All of a room that says nothing of who its players are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// The records' ids come from this, so that none gives the room away.
    pub(super) seed: u64,
    pub(super) round: u32,
    pub(super) moves: Game,
    pub(super) clocks: Option<Clocks>,
    pub(super) seats: [Seat; 2],
    pub(super) draws: u32,
    pub(super) offer: Option<Color>,
    /// When the invitation, the turn or the rest after the game began.
    pub(super) since: i64,
    pub(super) started_at: Option<Timestamp>,
    pub(super) end: Option<End>,
}

impl Versioned for State {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub here_until: i64,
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
