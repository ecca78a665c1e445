//! What syncing needs of the network. A request may be lost, repeated, or arrive long after it was given up.

use crate::protocol::{ApiError, Changes, Epoch, FeedQuery, PlayerKey, Receipt, Upload};

#[derive(Clone, Debug)]
pub enum Request {
    Register(PlayerKey),
    Read(PlayerKey, FeedQuery),
    Upload(PlayerKey, Upload),
    Merge { player: PlayerKey, former: PlayerKey, epoch: Epoch },
    Erase(PlayerKey),
}

#[derive(Debug)]
pub enum Reply {
    Registered(Epoch),
    Changes(Changes),
    Receipt(Receipt),
    Done,
}

pub trait Transport {
    /// Gives up in time.
    async fn send(&self, request: Request) -> Result<Reply, ApiError>;

    /// A key that nobody can guess. `None` if there is no secure source of chance.
    fn draw_key(&self) -> Option<PlayerKey>;
}
