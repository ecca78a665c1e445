use serde::{Deserialize, Serialize};

use crate::{
    engine::Seat,
    formats::versioned::Versioned,
    model::protocol::{Anchor, Epoch, PlayerKey, Recovered},
};

/// What a device remembers of its copy on the server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// Drawn when there is first something to send.
    pub key: Option<PlayerKey>,
    /// Keys from before this device was linked to another. They are kept for good, because an erasure or a
    /// restored backup makes the server forget that they are this player's.
    pub former_keys: Vec<PlayerKey>,
    /// No game is sent without one, so none can arrive late and undo an erasure.
    pub epoch: Option<Epoch>,
    /// How far the server's feed has been read.
    pub place: i64,
    pub anchor: Option<Anchor>,
    pub sharing: Sharing,

    /// Goes up with every change. A reply to a request of an earlier revision is dropped.
    #[serde(default)]
    pub revision: u32,
    /// Keys whose data the player has asked to delete, until the server says that it has.
    #[serde(default)]
    pub to_erase: Vec<PlayerKey>,
    /// One of those had been replaced from elsewhere, and the player has yet to take note.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub erasure_was_refused: bool,
    /// Each key that the player has ended, with the one in its place, until the server has done the same.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to_replace: Vec<(PlayerKey, PlayerKey)>,
    /// The server has stored something for this device, and is not known to have deleted it.
    #[serde(default)]
    pub has_copy: bool,
    #[serde(default)]
    pub link: Link,
    /// The last that was chosen, here or on a linked device.
    #[serde(default)]
    pub opponent: Option<Seat>,
    /// The stamp of the server's copy of the progress, when that was last compared with this device's.
    #[serde(default)]
    pub progress_seen: i64,
    /// Since then, the server has had no room for some.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub progress_was_refused: bool,

    /// What the browser's recovery cookie stands for.
    #[serde(default)]
    pub cookie: Cookie,
    /// The player has taken a seat in a room, so the server knows the key even if it has no games.
    #[serde(default)]
    pub has_seat: bool,
    /// Sharing is off only because the account was damaged, and its setting is unknown.
    #[serde(default)]
    pub is_sharing_unknown: bool,
    /// The player asked for an erasure before the cookie was read, so a recovered key must be erased too.
    #[serde(default)]
    pub erase_after_recovery: bool,
    /// Since the player last asked for an erasure, the server has said that it deleted something.
    #[serde(default)]
    pub erasure_is_confirmed: bool,
    /// The previous `epoch`, kept when syncing starts over.
    #[serde(default)]
    pub last_epoch: Option<Epoch>,
    /// Copies that may still be on the server under keys that this device has lost, each by its epoch if known.
    #[serde(default)]
    pub lost_copies: Vec<Option<Epoch>>,
    /// What to go back to if the code that has just been entered turns out to have been replaced.
    #[serde(default)]
    pub before_link: Option<BeforeLink>,
    /// The last code that was entered had been replaced.
    #[serde(default)]
    pub code_was_rejected: bool,
    /// How many stored games could not be read when they were last counted.
    #[serde(default)]
    pub damaged_games: u32,
    /// The feed is being read again for the sake of those games.
    #[serde(default)]
    pub is_refetching: bool,
    /// What has happened to the account that the player has yet to be told.
    #[serde(default)]
    pub incident: Option<Incident>,
}

/// What a device knows of its recovery cookie, which only the server can read or set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cookie {
    /// The account was missing or damaged, so the cookie may be the only way back to the player's key.
    Unread,
    /// The cookie has to be set again.
    Stale,
    Holds(Option<Recovered>),
}

impl Default for Cookie {
    fn default() -> Self {
        Self::Holds(None)
    }
}

/// The parts of an [`Account`] that entering another device's code replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BeforeLink {
    pub key: Option<PlayerKey>,
    pub epoch: Option<Epoch>,
    pub sharing: Sharing,
    pub link: Link,
}

/// Something that happened to an [`Account`] without the player asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Incident {
    /// The browser had cleared its storage, and the cookie has brought the key back.
    Recovered,
    /// The account could not be read.
    Damaged,
    /// The account could not be read, and the cookie has brought the key back.
    Repaired,
}

impl Versioned for Account {
    const VERSION: u32 = 2;
}

impl Account {
    /// Lets go of its keys, and so of the server's copy.
    pub(super) fn leave(&mut self) {
        self.note_lost_copy();
        (self.key, self.has_copy, self.has_seat, self.before_link) = (None, false, false, None);
        self.former_keys.clear();
        self.relink(Link::Alone);
    }

    /// For a device that is about to lose the key to its copy.
    pub(super) fn note_lost_copy(&mut self) {
        let epoch = self.epoch.or(self.last_epoch);
        if self.has_copy && !self.lost_copies.contains(&epoch) {
            self.lost_copies.push(epoch);
        }
    }

    /// What the cookies should stand for. With nothing on the server there is no key to recover.
    pub(super) fn wanted_cookie(&self) -> Option<Recovered> {
        let browser_only = self.sharing != Sharing::On;
        let player = self.key.filter(|_| !browser_only || self.has_copy || self.has_seat);
        Recovered::new(player, browser_only)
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

    /// An ended link is why the player is being asked whether to upload, so it stays until they answer.
    pub(super) fn relink(&mut self, link: Link) {
        if self.link != Link::Ended {
            self.link = link;
        }
    }

    /// The replies to all requests that are under way will be passed over.
    pub(super) fn outdate_requests(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    /// Notes a change that the server has made, and how far its feed has been read.
    pub(super) fn advance(&mut self, place: i64, anchor: Option<Anchor>) {
        self.anchor = self.anchor.into_iter().chain(anchor).max_by_key(|anchor| anchor.place);
        // A merge leaves empty places in the feed. A backup may bring them back into use, and only an anchor shows that.
        self.place = place.min(self.anchor.map_or(0, |anchor| anchor.place));
    }
}

/// What has come of asking the server to delete the player's data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Erasure {
    UnderWay,
    /// A key had been replaced from elsewhere.
    Refused,
    /// The server has confirmed it, and the device knows of no other copy.
    Deleted,
    /// The server has confirmed it, but the device once had a copy that it can no longer reach.
    PartlyDeleted,
    /// The device has no key, or the server had nothing under its keys.
    #[default]
    NothingInReach,
}

/// Whether the player's games are copied to the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sharing {
    #[default]
    On,
    BrowserOnly,
    /// The server's copy has been deleted from elsewhere. Nothing is sent until the player decides.
    Undecided,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Link {
    /// No other device can have this one's key.
    #[default]
    Alone,
    /// Its code has been shown.
    Offered,
    /// It has taken another's code, and has yet to catch up with that device.
    Pending,
    /// The two histories together are past the server's limit.
    Refused,
    Made,
    /// Another device has replaced the key that this one had, and the player has yet to say what now.
    Ended,
}

impl Link {
    /// Whether the device may hold former keys that are another player's still.
    pub fn is_unsettled(self) -> bool {
        matches!(self, Self::Pending | Self::Refused)
    }
}
