//! A room, as the page and the server speak of it.

use serde::{Deserialize, Serialize};

use super::{PlayerKey, secret::hex_secret};
use crate::{
    engine::{Color, Game},
    model::record::{Decision, Name, Record, WrittenEnding},
};

/// The path of the stream of a room's changes.
pub const WATCH_PATH: &str = "/api/watch_room";
/// A stream is never silent for longer than this.
pub const HEARTBEAT_SECONDS: u64 = 10;

/// Whoever has it can watch the room, and take an open seat: 32 hex digits, drawn at random by the server.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RoomId(pub u128);

#[derive(Debug, thiserror::Error)]
#[error("a room's id is 32 hex digits")]
pub struct NotARoom;

hex_secret!(RoomId, NotARoom);

/// The colour that the inviter asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pick {
    Red,
    Yellow,
    #[default]
    Random,
}

impl Pick {
    pub fn color(self, seed: u64) -> Color {
        match self {
            Self::Red => Color::Red,
            Self::Yellow => Color::Yellow,
            Self::Random => Color::after((seed % 2) as usize),
        }
    }
}

/// What each side starts with, and what it gains by each move, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub seconds: u32,
    #[serde(default)]
    pub increment: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Waiting,
    Playing,
    Over,
}

/// The whole room, as one caller may see it at one moment. Times are in milliseconds from then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    pub room: RoomId,
    pub moves: Game,
    pub status: Stage,
    /// `None` too for a game that was called off.
    pub result: Option<Decision>,
    #[serde(flatten)]
    pub ending: WrittenEnding,
    /// The game is over, and the caller has yet to see that.
    pub unseen: bool,
    pub you: Option<Color>,
    pub revision: i64,
    /// Each rematch is the next round, from 1.
    pub round: u32,
    pub clock: Option<TimeControl>,
    /// The colour that the inviter asked for, until somebody joins. Only the inviter is told.
    pub color: Option<Pick>,
    /// Whether the time of the side to move is running.
    pub ticking: bool,
    pub red: SeatView,
    pub yellow: SeatView,
    pub draws: u32,
    /// Who offers a draw or, once the game is over, a rematch.
    pub offer: Option<Color>,
    pub may_offer_draw: bool,
    pub may_call_off: bool,
    /// How long the caller has to wait to claim the game, unless the other side moves or comes back.
    pub claim_in: Option<i64>,
    /// Whether the server leaves the game out of the caller's history.
    pub browser_only: bool,
    /// The caller's, of a game that has ended.
    pub record: Option<Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub taken: bool,
    pub name: Option<Name>,
    pub connected: bool,
    pub time_left: Option<i64>,
    pub wins: u32,
}

impl RoomView {
    pub fn seat(&self, color: Color) -> SeatView {
        match color {
            Color::Red => self.red,
            Color::Yellow => self.yellow,
        }
    }

    pub fn turn(&self) -> Option<Color> {
        (self.status == Stage::Playing).then(|| self.moves.next_side())
    }

    pub fn offers_you_a_rematch(&self) -> bool {
        self.status == Stage::Over && self.you.is_some_and(|you| self.offer == Some(!you))
    }

    /// Whether there is anything in it to wait for.
    pub fn is_open(&self) -> bool {
        self.status != Stage::Over || self.offer.is_some()
    }
}

/// Asks for the stream of a room's changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Watch {
    pub room: String,
    pub player: Option<PlayerKey>,
    /// Ends the stream after one event, for a proxy that passes a reply on only when it is whole.
    #[serde(default)]
    pub once: bool,
    /// The revision that the caller has. If the room is still at it, the first event waits for a change or a heartbeat.
    pub after: Option<i64>,
}
