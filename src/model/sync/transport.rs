//! What syncing needs of the network. A request may be lost, repeated, or arrive long after it was given up.

use crate::model::protocol::{
    ApiError, Changes, Epoch, FeedQuery, PlayerKey, Receipt, Recovered, Upload,
};

#[derive(Clone, Debug)]
pub enum Request {
    Register(PlayerKey),
    Read(PlayerKey, FeedQuery),
    Upload(PlayerKey, Upload),
    Merge {
        player: PlayerKey,
        former: PlayerKey,
        epoch: Epoch,
    },
    Replace {
        player: PlayerKey,
        new: PlayerKey,
    },
    Erase(PlayerKey),
    /// Trades the recovery cookie for what it stands for.
    Recover,
    /// Sets the recovery cookie, or revokes it.
    SetRecovery(Option<Recovered>),
}

impl Request {
    /// The key under which it is made.
    pub fn key(&self) -> Option<PlayerKey> {
        match *self {
            Self::Register(key) | Self::Read(key, _) | Self::Upload(key, _) | Self::Erase(key) => {
                Some(key)
            }
            Self::Merge { player, .. } | Self::Replace { player, .. } => Some(player),
            Self::Recover => None,
            Self::SetRecovery(wanted) => wanted.and_then(|wanted| wanted.player),
        }
    }
}

#[derive(Debug)]
pub enum Reply {
    Registered(Epoch),
    Changes(Changes),
    Receipt(Receipt),
    /// Whether there was anything to erase.
    Erased(bool),
    Recovered(Option<Recovered>),
    Done,
}

pub trait Transport {
    /// Gives up in time.
    async fn send(&self, request: Request) -> Result<Reply, ApiError>;

    /// A key that nobody can guess. `None` if there is no secure source of chance.
    fn draw_key(&self) -> Option<PlayerKey>;
}
