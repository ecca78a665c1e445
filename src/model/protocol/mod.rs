//! What the page and the server say to each other. `docs/api.md` describes it for callers.

mod error;
mod player;
mod room;
mod secret;
mod token;

pub use error::{ApiError, Code};
pub use player::PlayerKey;
pub use room::{
    HEARTBEAT_SECONDS, Pick, RoomId, RoomView, SeatView, Stage, TimeControl, WATCH_PATH, Watch,
};
use serde::{Deserialize, Serialize};
pub use token::{LINK_TOKEN_LIFE, RECOVER_PATH, Recovered, Token};

use crate::{
    engine::Seat,
    model::record::{Effort, GameId, Record},
};

/// The leading ASCII letters and digits. It drops whatever follows a link that was pasted into a sentence.
pub fn first_word(text: &str) -> &str {
    text.split(|character: char| !character.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// The most games in one page, one upload or one step of the feed.
pub const BATCH: usize = 500;
/// The most keys that can be merged into one player.
pub const MOST_LINKED_KEYS: usize = 100;

/// The most pieces of progress that are kept for one player.
pub const MOST_EFFORTS: i64 = 20_000;

/// The most rooms that one player may be waiting or playing in.
pub const MOST_OPEN_ROOMS: i64 = 100;

/// Names one life of a player's data, from its first write to `delete_player`.
///
/// A device sends the epoch that it knows with each call, and is refused if that data has been deleted.
/// So no device puts back what another has removed, and the server keeps no trace of a deleted player.
pub type Epoch = i64;

/// The latest change that a device knows of. If the server no longer has it, the server has gone back to a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor {
    pub id: GameId,
    pub place: i64,
    /// Drawn for the write that made the change, to tell it from the same change made again after a restore.
    pub stamp: Option<i64>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct GamePage {
    pub games: Vec<Record>,
    pub next_cursor: Option<String>,
}

/// Asks for a step of a player's feed.
#[derive(Clone, Debug, Default)]
pub struct FeedQuery {
    pub epoch: Option<Epoch>,
    pub after: i64,
    pub anchor: Option<Anchor>,
    /// Keys that the caller believes to be this player's too.
    pub former: Vec<PlayerKey>,
    /// The stamp of the progress that the caller has seen. Without it, none is sent.
    pub progress: Option<i64>,
    /// Whether only the progress that has changed since that stamp will do.
    pub progress_delta: bool,
}

/// What has changed since a place in a player's feed. A game appears once, as it is now.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Changes {
    /// `None` while the server holds nothing for this player.
    pub epoch: Option<Epoch>,
    pub games: Vec<Record>,
    pub deleted: Vec<GameId>,
    /// The place to ask from next.
    pub place: i64,
    pub anchor: Option<Anchor>,
    pub more: bool,
    pub opponent: Option<Seat>,
    /// Which of the query's former keys are not this player's, by their index.
    pub unmerged: Vec<usize>,
    /// And which have been replaced, and so can be nobody's.
    #[serde(default)]
    pub ended: Vec<usize>,
    /// Only if it is not as the caller has seen it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<ProgressUpdate>,
}

/// Brings a caller's progress up to the server's.
#[derive(Debug, Serialize, Deserialize)]
pub struct ProgressUpdate {
    /// Drawn anew at each change, and 0 while there is nothing.
    pub stamp: i64,
    #[serde(flatten)]
    pub entries: ProgressEntries,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProgressEntries {
    All(Vec<Effort>),
    /// Only those that have changed since the caller's stamp.
    Changed(Vec<Effort>),
}

/// Changes for the server to make, all in one transaction.
#[derive(Clone, Debug, Default)]
pub struct Upload {
    pub epoch: Option<Epoch>,
    pub anchor: Option<Anchor>,
    pub games: Vec<Record>,
    pub deleted: Vec<GameId>,
    pub opponent: Option<Seat>,
    pub progress: Vec<Effort>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Receipt {
    pub epoch: Option<Epoch>,
    /// The games that were not stored, and why. The rest were.
    pub refused: Vec<(GameId, ApiError)>,
    /// The feed's end before and after. A device that had read up to `before` need not fetch its own upload.
    pub before: i64,
    pub after: i64,
    pub anchor: Option<Anchor>,
    /// Only if some was sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<ProgressReceipt>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ProgressReceipt {
    /// The [stamp](ProgressUpdate::stamp), before and after.
    pub before: i64,
    pub after: i64,
    /// How many there was no room for.
    pub refused: u32,
}
