//! A summary of a device's sync state. The page derives its sync messages from this summary.

use serde::{Deserialize, Serialize};

use super::{Erasure, Incident, LinkState, SharingMode};
use crate::{engine::Seat, formats::versioned::Versioned};

/// A snapshot of the account and the outbox, computed at every commit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SyncStatus {
    pub sharing: SharingMode,
    pub link: LinkState,
    /// The server knows this player, so this device would detect an erasure.
    pub is_registered: bool,
    pub is_erasing: bool,
    #[serde(default)]
    pub erasure: Erasure,
    /// The server may still have a copy under a key that this device has lost.
    #[serde(default)]
    pub has_lost_copy: bool,
    #[serde(default)]
    pub code_was_rejected: bool,
    #[serde(default)]
    pub incident: Option<Incident>,
    #[serde(default)]
    pub damaged_games: u32,
    #[serde(default)]
    pub is_replacing_key: bool,
    pub has_copy: bool,
    #[serde(default)]
    pub has_seat: bool,
    /// Whether a game has ever been added.
    pub has_played: bool,
    pub waiting_games: u32,
    pub waiting_deletions: u32,
    /// The number of games that the server refused.
    pub refused: u32,
    #[serde(default)]
    pub waiting_progress: u32,
    #[serde(default)]
    pub progress_was_refused: bool,
    pub opponent: Option<Seat>,
}

impl Versioned for SyncStatus {
    const VERSION: u32 = 1;
}

/// Where the player's games are stored, and what is still to be synced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyncState {
    LocalOnly,
    /// This device uploads nothing, but another device may upload with the same key.
    LocalButLinked,
    /// Uploads are off, but earlier uploads have not been erased.
    LocalWithOldCopy,
    /// Uploads are off, and the server may have an earlier copy that this device can't reach.
    LocalWithLostCopy,
    /// Another device has replaced the key, so this device can't reach the server's copy.
    KeyEnded,
    Erasing,
    NoGamesYet,
    Linking,
    /// This many games are not on the server.
    GamesWaiting(u32),
    /// This many deletions have not been sent.
    DeletionsWaiting(u32),
    ProgressWaiting,
    /// There is more progress than the server will store.
    ProgressRefused,
    Synced,
}

impl SyncStatus {
    /// `unsaved` is the number of finished games that are not in the local database yet.
    pub fn state(self, unsaved: u32) -> SyncState {
        use SharingMode::{BrowserOnly, On, Undecided};
        let games = self.waiting_games + self.refused + unsaved;
        match self.sharing {
            _ if self.is_erasing => SyncState::Erasing,
            _ if self.link == LinkState::Ended => SyncState::KeyEnded,
            BrowserOnly | Undecided if self.has_copy => SyncState::LocalWithOldCopy,
            BrowserOnly | Undecided if self.has_lost_copy => SyncState::LocalWithLostCopy,
            BrowserOnly | Undecided if self.link != LinkState::Alone => SyncState::LocalButLinked,
            BrowserOnly | Undecided => SyncState::LocalOnly,
            On if self.link == LinkState::Pending => SyncState::Linking,
            On if games > 0 => SyncState::GamesWaiting(games),
            On if self.waiting_deletions > 0 && self.has_copy => {
                SyncState::DeletionsWaiting(self.waiting_deletions)
            }
            On if self.waiting_progress > 0 => SyncState::ProgressWaiting,
            On if self.progress_was_refused => SyncState::ProgressRefused,
            On if self.has_played && self.has_copy => SyncState::Synced,
            On => SyncState::NoGamesYet,
        }
    }

    /// Whether the server may hold games under the player's key.
    pub fn may_have_copy(self) -> bool {
        self.has_copy || self.may_be_linked()
    }

    /// Whether another device may have this device's key.
    pub fn may_be_linked(self) -> bool {
        !matches!(self.link, LinkState::Alone | LinkState::Ended)
    }

    pub fn can_unlink(self) -> bool {
        self.may_be_linked() && !(self.link == LinkState::Pending && self.has_copy)
    }

    /// Whether another device may change the server's copy, which makes polling worthwhile.
    pub fn expects_remote_changes(self) -> bool {
        self.sharing == SharingMode::On && self.may_be_linked()
    }
}
