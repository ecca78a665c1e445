//! What the streams of a room and of a tournament have in common.

use std::time::Duration;

use serde::Serialize;
use tokio::time::Instant;

use crate::model::{multiplayer::PRESENCE_TTL, protocol::HEARTBEAT_SECONDS};

pub(super) const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(HEARTBEAT_SECONDS);
/// Shorter than a player's presence, which each new stream renews.
const STREAM_LIFETIME: Duration = Duration::from_millis(PRESENCE_TTL as u64 * 3 / 4);

/// A stream of snapshots for one client.
pub trait ViewStream: Send + 'static {
    type View: Serialize;

    /// Waits for the next change or heartbeat. `None` ends the stream, and the client opens
    /// another.
    fn next(&mut self) -> impl Future<Output = Option<Self::View>> + Send;
}

/// When a stream that opens now should end. `seed` varies that, so that streams that opened
/// together, as after a restart, don't keep reconnecting together.
pub(super) fn stream_end(seed: u64) -> Instant {
    Instant::now() + STREAM_LIFETIME - Duration::from_millis(seed % 10_000)
}
