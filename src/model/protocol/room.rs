//! The request and response types for multiplayer rooms.

use serde::{Deserialize, Serialize};

use super::{
    JoinCode, PlayerKey,
    id::{RoomId, TournamentId},
};
use crate::engine::{Color, Game};
use crate::model::record::{Name, NamedOutcome, RawEnding, Record};

/// The path of the stream of a room's changes.
pub const WATCH_ROOM_PATH: &str = "/api/watch_room";
/// The longest that a stream goes without sending an event.
pub const HEARTBEAT_SECONDS: u64 = 10;

/// The colour that the inviter asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ColorChoice {
    Red,
    Yellow,
    #[default]
    Random,
}

impl ColorChoice {
    /// The chosen colour. `seed` decides for `Random`.
    pub fn resolve(self, seed: u64) -> Color {
        match self {
            Self::Red => Color::Red,
            Self::Yellow => Color::Yellow,
            Self::Random => Color::after((seed % 2) as usize),
        }
    }
}

/// The position that games start from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Openings {
    #[default]
    Empty,
    /// A short opening that is a draw with best play.
    Balanced,
}

impl Openings {
    pub fn is_empty(&self) -> bool {
        *self == Self::Empty
    }
}

/// A clock setting: each side's starting time and the increment per move, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub seconds: u32,
    #[serde(default)]
    pub increment: u32,
}

/// Whether a room or a tournament is waiting for players, in progress, or finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoomStatus {
    Waiting,
    Playing,
    Over,
}

impl RoomStatus {
    pub const ALL: [Self; 3] = [Self::Waiting, Self::Playing, Self::Over];

    /// The name used in replies, the database and the metrics.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Over => "over",
        }
    }
}

/// A snapshot of a room, as one caller sees it. Times are in milliseconds from the snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    pub room: RoomId,
    /// The code to type at `/join`, while the room is waiting for the friend.
    pub code: Option<JoinCode>,
    /// The tournament that this game is part of. Only the two players see it.
    pub tournament: Option<TournamentId>,
    pub moves: Game,
    pub openings: Openings,
    /// How many of the first moves are the opening, which nobody played.
    pub set_up: u8,
    pub status: RoomStatus,
    /// `None` until the game ends, and for a game that was called off.
    pub result: Option<NamedOutcome>,
    #[serde(flatten)]
    pub ending: RawEnding,
    /// Whether the game is over and the caller has not seen the result yet.
    pub unseen: bool,
    /// The caller's colour, or `None` for a watcher.
    pub you: Option<Color>,
    /// Increases with every change to the room.
    pub revision: i64,
    /// The number of the current game in this room. It starts at 1, and each rematch adds 1.
    pub round: u32,
    pub clock: Option<TimeControl>,
    /// The colour that the inviter asked for. Only the inviter sees it, until somebody joins.
    pub color: Option<ColorChoice>,
    /// Whether the clock of the side to move is running.
    pub ticking: bool,
    pub red: SeatView,
    pub yellow: SeatView,
    /// The number of drawn games in this room.
    pub draws: u32,
    /// The side that is offering a draw or, once the game is over, a rematch.
    pub offer: Option<Color>,
    pub may_offer_draw: bool,
    pub may_call_off: bool,
    /// The time until the caller can claim the win, unless the opponent moves or reconnects.
    pub claim_in: Option<i64>,
    /// In a tournament, the time until the side to move forfeits for not making a first move.
    pub forfeit_in: Option<i64>,
    /// Whether the server leaves the game out of the caller's history.
    pub browser_only: bool,
    /// The caller's record of the game, once it has ended.
    pub record: Option<Record>,
}

/// One side's seat in a [`RoomView`].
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

    /// The side to move, if a game is in progress.
    pub fn turn(&self) -> Option<Color> {
        (self.status == RoomStatus::Playing).then(|| self.moves.side_to_move())
    }

    /// Whether the game ended because a player didn't turn up.
    pub fn is_forfeited(&self) -> bool {
        self.ending.abandoned && self.moves.moves().len() < usize::from(self.set_up) + 2
    }

    /// Whether the opponent is offering the caller a rematch.
    pub fn has_rematch_offer(&self) -> bool {
        self.status == RoomStatus::Over && self.you.is_some_and(|you| self.offer == Some(!you))
    }

    /// Whether the room is still active: the game is not over, or a rematch is on offer.
    pub fn is_open(&self) -> bool {
        self.status != RoomStatus::Over || self.offer.is_some()
    }
}

/// A request for the stream of a room's changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WatchRoomRequest {
    pub room: String,
    pub player: Option<PlayerKey>,
    /// Ends the stream after one event (long polling), for a proxy that buffers responses.
    #[serde(default)]
    pub once: bool,
    /// The revision that the caller has. If the room is still at that revision, the first event
    /// waits for a change or a heartbeat.
    pub after: Option<i64>,
}
