//! The request and response types that the page and the server share. `docs/api.md` describes the
//! API for callers.
//!
//! Syncing uses a *feed*: a player's added and deleted games, in order. A *place* is a position in
//! the feed, and is used as a cursor.

mod error;
mod id;
mod join_code;
mod player;
mod room;
mod secret;
mod token;
mod tournament;

pub use error::{ApiError, ErrorCode};
pub use id::{RoomId, TournamentId};
pub use join_code::{CodeTarget, JoinCode};
pub use player::PlayerKey;
pub use room::{
    ColorChoice, HEARTBEAT_SECONDS, Openings, RoomStatus, RoomView, SeatView, TimeControl,
    WATCH_ROOM_PATH, WatchRoomRequest,
};
use serde::{Deserialize, Serialize};
pub use token::{LINK_TOKEN_LIFETIME, RECOVER_PATH, RecoveryData, Token};
pub use tournament::{
    EntrantStatus, NextRound, PairingView, RoundKind, RoundResult, Standing, TournamentOptions,
    TournamentSummary, TournamentView, ViewDetail, WATCH_TOURNAMENT_PATH, WatchTournamentRequest,
};

use crate::engine::Seat;
use crate::model::record::{GameId, ProgressEntry, Record};

/// The leading ASCII letters and digits of `text`. Used to drop the punctuation after a link that
/// was pasted into a sentence.
pub fn first_word(text: &str) -> &str {
    text.split(|character: char| !character.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// The maximum number of items in one upload, one page of games or one page of the feed.
pub const MAX_BATCH: usize = 500;
/// The maximum number of keys that can be merged into one player.
pub const MAX_LINKED_KEYS: usize = 100;

/// The maximum number of progress entries stored for one player.
pub const MAX_PROGRESS_ENTRIES: i64 = 20_000;

/// The maximum number of rooms that one player can be waiting or playing in.
pub const MAX_OPEN_ROOMS: i64 = 100;

/// A random generation id for a player's data, which lasts from the first write until
/// `delete_player`. It is also the player's primary key, so `player: Epoch` is a player's id.
///
/// A device sends its epoch with each call, and is rejected if that data has been erased. So a
/// stale device can't upload erased data again, and the server needs no record of erased players.
pub type Epoch = i64;

/// The latest change in the feed that a device has seen. If the server no longer has that change,
/// the server was restored from a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor {
    pub id: GameId,
    /// The change's sequence number in the feed.
    pub place: i64,
    /// A random id for the write that made the change. It distinguishes the change from an
    /// identical one made after a restore.
    pub stamp: Option<i64>,
}

/// One page of a player's games, newest first.
#[derive(Debug, Serialize, Deserialize)]
pub struct GamePage {
    pub games: Vec<Record>,
    /// `None` on the last page.
    pub next_cursor: Option<String>,
}

/// A request for a page of a player's feed.
#[derive(Clone, Debug, Default)]
pub struct FeedQuery {
    pub epoch: Option<Epoch>,
    /// The place that the caller has read up to, which is 0 at first.
    pub after: i64,
    pub anchor: Option<Anchor>,
    /// Earlier keys that the caller expects to have been merged into this player.
    pub former: Vec<PlayerKey>,
    /// The last progress stamp that the caller saw. If it is `None`, no progress is returned.
    pub progress: Option<i64>,
    /// Whether the caller accepts only the entries that changed since that stamp.
    pub progress_delta: bool,
}

/// A page of a player's feed: the changes after a given place. Each game appears once, in its
/// current state.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Changes {
    /// `None` while the server holds nothing for this player.
    pub epoch: Option<Epoch>,
    pub games: Vec<Record>,
    pub deleted: Vec<GameId>,
    /// The feed cursor: the `after` value for the next request.
    pub place: i64,
    pub anchor: Option<Anchor>,
    /// Whether the feed has another page.
    pub more: bool,
    pub opponent: Option<Seat>,
    /// The indexes of the query's `former` keys that don't belong to this player.
    pub unmerged: Vec<usize>,
    /// The indexes of the query's `former` keys that have been replaced, and so belong to nobody.
    #[serde(default)]
    pub ended: Vec<usize>,
    /// Present only if the progress has changed since the caller's stamp.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<ProgressUpdate>,
}

/// The progress entries that bring a caller up to date with the server.
#[derive(Debug, Serialize, Deserialize)]
pub struct ProgressUpdate {
    /// A random version id, renewed at each change. It is 0 while the player has no progress.
    pub stamp: i64,
    #[serde(flatten)]
    pub entries: ProgressEntries,
}

/// The entries in a [`ProgressUpdate`]: the full set or a delta.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProgressEntries {
    All(Vec<ProgressEntry>),
    /// Only the entries that changed since the caller's stamp.
    Changed(Vec<ProgressEntry>),
}

/// A batch of changes for the server to apply in one transaction.
#[derive(Clone, Debug, Default)]
pub struct Upload {
    pub epoch: Option<Epoch>,
    pub anchor: Option<Anchor>,
    pub games: Vec<Record>,
    pub deleted: Vec<GameId>,
    pub opponent: Option<Seat>,
    pub progress: Vec<ProgressEntry>,
}

/// The server's response to an [`Upload`] or another write to a player's data.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Receipt {
    pub epoch: Option<Epoch>,
    /// The games that were rejected, each with its error. All the others were stored.
    pub refused: Vec<(GameId, ApiError)>,
    /// The end of the feed before the upload; `after` is its end afterwards. A device that had read
    /// up to `before` doesn't need to fetch its own upload.
    pub before: i64,
    pub after: i64,
    pub anchor: Option<Anchor>,
    /// Present only if the upload included progress.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<ProgressReceipt>,
}

/// The result of uploading progress entries.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ProgressReceipt {
    /// The [stamp](ProgressUpdate::stamp) before the upload; `after` is the stamp afterwards.
    pub before: i64,
    pub after: i64,
    /// The number of entries rejected because the player is at the limit.
    pub refused: u32,
}
