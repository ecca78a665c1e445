//! The stored sync state of a device: its keys, feed cursor, sharing mode and pending operations.

use serde::{Deserialize, Serialize};

use crate::engine::Seat;
use crate::formats::versioned::Versioned;
use crate::model::protocol::{Anchor, Epoch, PlayerKey, RecoveryData};

/// A device's stored sync state, including what it knows about its copy on the server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// The player's key. It is generated when it is first needed.
    pub key: Option<PlayerKey>,
    /// Keys that this device had before it was linked to another. They are kept after the merge,
    /// because an erasure or a restored backup makes the server forget the merge.
    pub former_keys: Vec<PlayerKey>,
    /// The generation of the player's data on the server, or `None` before registration. Every
    /// upload includes the epoch, so a late upload can't undo an erasure.
    pub epoch: Option<Epoch>,
    /// The feed cursor: how far the server's feed has been read.
    pub place: i64,
    /// The latest feed entry that this device knows of.
    pub anchor: Option<Anchor>,
    pub sharing: SharingMode,

    /// Incremented on every change. A reply to a request from an earlier revision is dropped.
    #[serde(default)]
    pub revision: u32,
    /// Keys whose data the player has asked to erase. Each stays until the server responds.
    #[serde(default)]
    pub to_erase: Vec<PlayerKey>,
    /// A key in `to_erase` had been replaced by another device, and the player has not dismissed
    /// the warning.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub erasure_was_refused: bool,
    /// The `(old, new)` key replacements that the server has not confirmed yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to_replace: Vec<(PlayerKey, PlayerKey)>,
    /// The server has stored something for this device, and is not known to have deleted it.
    #[serde(default)]
    pub has_copy: bool,
    #[serde(default)]
    pub link: LinkState,
    /// The opponent that was last chosen, on this device or a linked one.
    #[serde(default)]
    pub opponent: Option<Seat>,
    /// The stamp of the server's progress when it was last compared with this device's.
    #[serde(default)]
    pub progress_seen: i64,
    /// The server has refused some progress entries since the last full comparison, for lack of
    /// room.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub progress_was_refused: bool,

    /// What is known about the browser's recovery cookie.
    #[serde(default)]
    pub cookie: CookieState,
    /// The player has taken a seat in a room, so the server knows the key even without any games.
    #[serde(default)]
    pub has_seat: bool,
    /// Sharing is off only because the account was damaged, and its setting is unknown.
    #[serde(default)]
    pub is_sharing_unknown: bool,
    /// An erasure was requested before the cookie was read, so a recovered key must be erased too.
    #[serde(default)]
    pub erase_after_recovery: bool,
    /// The server has confirmed deleting data since the player last asked for an erasure.
    #[serde(default)]
    pub erasure_is_confirmed: bool,
    /// The previous `epoch`, kept when syncing starts over.
    #[serde(default)]
    pub last_epoch: Option<Epoch>,
    /// Copies that may still be on the server under keys that this device has lost. Each is
    /// identified by its epoch, if known.
    #[serde(default)]
    pub lost_copies: Vec<Option<Epoch>>,
    /// The state to restore if the code that was just entered turns out to have been replaced.
    #[serde(default)]
    pub before_link: Option<PreLinkState>,
    /// The last code that was entered had been replaced.
    #[serde(default)]
    pub code_was_rejected: bool,
    /// How many stored games could not be read when they were last counted.
    #[serde(default)]
    pub damaged_games: u32,
    /// The feed is being read from the start to restore damaged games.
    #[serde(default)]
    pub is_refetching: bool,
    /// An incident that has not been reported to the player yet.
    #[serde(default)]
    pub incident: Option<Incident>,
}

/// What a device knows of its recovery cookie, which only the server can read or set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CookieState {
    /// The cookie has not been read yet. The account was missing or damaged, so the cookie may be
    /// the only way to recover the player's key.
    Unread,
    /// The cookie has to be set again.
    Stale,
    /// The cookies are known to recover this value.
    Holds(Option<RecoveryData>),
}

impl Default for CookieState {
    fn default() -> Self {
        Self::Holds(None)
    }
}

/// The parts of an [`Account`] that entering another device's code replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PreLinkState {
    pub key: Option<PlayerKey>,
    pub epoch: Option<Epoch>,
    pub sharing: SharingMode,
    pub link: LinkState,
}

/// Something that happened to an [`Account`] without the player asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Incident {
    /// The browser cleared its storage, and the key was recovered from the cookie.
    Recovered,
    /// The account could not be read.
    Damaged,
    /// The account could not be read, and the key was recovered from the cookie.
    Repaired,
}

impl Versioned for Account {
    const VERSION: u32 = 2;
}

impl Account {
    /// Forgets all keys, which gives up access to the server's copy.
    pub(super) fn drop_keys(&mut self) {
        self.mark_copy_lost();
        (self.key, self.has_copy, self.has_seat, self.before_link) = (None, false, false, None);
        self.former_keys.clear();
        self.set_link_unless_ended(LinkState::Alone);
    }

    /// Records the server's copy, if any, as lost. Call this before giving up its key.
    pub(super) fn mark_copy_lost(&mut self) {
        let epoch = self.epoch.or(self.last_epoch);
        if self.has_copy && !self.lost_copies.contains(&epoch) {
            self.lost_copies.push(epoch);
        }
    }

    /// The value that the recovery cookies should hold. In browser-only mode the key is left out
    /// unless the server has a copy or a seat for it.
    pub(super) fn wanted_cookie(&self) -> Option<RecoveryData> {
        let browser_only = self.sharing != SharingMode::On;
        let player = self.key.filter(|_| !browser_only || self.has_copy || self.has_seat);
        RecoveryData::new(player, browser_only)
    }

    pub(super) fn is_erasing(&self) -> bool {
        !self.to_erase.is_empty() || self.erase_after_recovery
    }

    /// The state of the last erasure that the player asked for.
    pub(super) fn erasure(&self) -> Erasure {
        if self.is_erasing() {
            Erasure::UnderWay
        } else if self.erasure_was_refused {
            Erasure::Refused
        } else if self.erasure_is_confirmed {
            self.confirmed_erasure()
        } else {
            Erasure::NothingInReach
        }
    }

    /// The outcome of an erasure that the server has confirmed.
    pub(super) fn confirmed_erasure(&self) -> Erasure {
        if self.lost_copies.is_empty() { Erasure::Deleted } else { Erasure::PartlyDeleted }
    }

    /// Sets the link state, unless it is `Ended`. That state explains why the player is being asked
    /// whether to upload, so it stays until they answer.
    pub(super) fn set_link_unless_ended(&mut self, link: LinkState) {
        if self.link != LinkState::Ended {
            self.link = link;
        }
    }

    /// Bumps the revision, so that replies to all requests in flight are ignored.
    pub(super) fn invalidate_requests(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    /// Moves the feed cursor to `place`, and keeps the later of the two anchors.
    pub(super) fn advance_cursor(&mut self, place: i64, anchor: Option<Anchor>) {
        self.anchor = self.anchor.into_iter().chain(anchor).max_by_key(|anchor| anchor.place);
        // The cursor never passes the anchor. A merge leaves gaps in the feed, a restored backup
        // may reuse those positions, and only an anchor can detect that.
        self.place = place.min(self.anchor.map_or(0, |anchor| anchor.place));
    }
}

/// The state of a request to delete the player's data from the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Erasure {
    UnderWay,
    /// The server refused, because another device had replaced a key.
    Refused,
    /// The server confirmed the erasure, and the device knows of no other copy.
    Deleted,
    /// The server confirmed the erasure, but the device once had a copy that it can't reach.
    PartlyDeleted,
    /// The device has no key, or the server had nothing under its keys.
    #[default]
    NothingInReach,
}

/// Whether the player's games are copied to the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SharingMode {
    #[default]
    On,
    BrowserOnly,
    /// Another device has erased the server's copy or replaced the key. Nothing is uploaded until
    /// the player decides.
    Undecided,
}

/// The state of this device's link with other devices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LinkState {
    /// No other device can have this device's key.
    #[default]
    Alone,
    /// This device's code has been shown, so another device may have its key.
    Offered,
    /// Another device's code has been entered, and the histories are not merged and synced yet.
    Pending,
    /// The server refused the merge, because the combined history would exceed its limit.
    Refused,
    /// The link is complete.
    Made,
    /// Another device has replaced this device's key, and the player has not decided what to do.
    Ended,
}

impl LinkState {
    /// Whether linking has begun but not finished, so a former key may still have separate data on
    /// the server.
    pub fn is_incomplete(self) -> bool {
        matches!(self, Self::Pending | Self::Refused)
    }
}
