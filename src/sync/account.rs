use serde::{Deserialize, Serialize};

use crate::{
    engine::Seat,
    protocol::{Anchor, Epoch, PlayerKey},
    versioned::Versioned,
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
}

impl Versioned for Account {
    const VERSION: u32 = 2;
}

impl Account {
    /// Lets go of its keys, and so of the server's copy.
    pub(super) fn leave(&mut self) {
        (self.key, self.has_copy) = (None, false);
        self.former_keys.clear();
        self.relink(Link::Alone);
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
