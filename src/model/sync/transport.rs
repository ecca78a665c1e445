//! The network interface that syncing uses. A request may be lost, be duplicated, or arrive long
//! after it timed out.

use crate::model::protocol::{
    ApiError, Changes, Epoch, FeedQuery, PlayerKey, Receipt, RecoveryData, Upload,
};

/// A call that syncing makes to the server.
#[derive(Clone, Debug)]
pub enum Request {
    /// Creates the player if the key is unknown, and asks for their epoch.
    Register(PlayerKey),
    /// Asks for the next page of the feed.
    ReadFeed(PlayerKey, FeedQuery),
    /// Sends a batch from the outbox.
    Upload(PlayerKey, Upload),
    /// Moves the data of the `former` key into `player`'s.
    Merge { player: PlayerKey, former: PlayerKey, epoch: Epoch },
    /// Makes `new` the player's only key.
    ReplaceKey { player: PlayerKey, new: PlayerKey },
    /// Erases all the player's data.
    Erase(PlayerKey),
    /// Exchanges the recovery cookies for the key and the browser-only setting.
    Recover,
    /// Sets the recovery cookie, or revokes it.
    SetRecovery(Option<RecoveryData>),
}

impl Request {
    /// The player key that the request is made with.
    pub fn key(&self) -> Option<PlayerKey> {
        match *self {
            Self::Register(key) | Self::Erase(key) => Some(key),
            Self::ReadFeed(key, _) | Self::Upload(key, _) => Some(key),
            Self::Merge { player, .. } | Self::ReplaceKey { player, .. } => Some(player),
            Self::Recover => None,
            Self::SetRecovery(wanted) => wanted.and_then(|wanted| wanted.player),
        }
    }
}

/// The server's successful response to a [`Request`].
#[derive(Debug)]
pub enum Reply {
    Registered(Epoch),
    Changes(Changes),
    Receipt(Receipt),
    /// Whether there was anything to erase.
    Erased(bool),
    Recovered(Option<RecoveryData>),
    Done,
}

/// A connection to the server, and a source of new keys.
pub trait Transport {
    /// Sends a request. Implementations must time out rather than hang.
    async fn send(&self, request: Request) -> Result<Reply, ApiError>;

    /// Generates an unguessable key. Returns `None` if no secure random source is available.
    fn generate_key(&self) -> Option<PlayerKey>;
}
