//! How many requests one client may make.

use std::{
    net::IpAddr,
    num::NonZeroU32,
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use crate::model::protocol::{ApiError, ErrorCode};

/// After this many requests, clients that have gone quiet are forgotten.
const SWEEP_EVERY: u32 = 4096;

/// Each kind of call has an allowance of its own, so that nothing a page does in the background can delay a move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Traffic {
    Play,
    Streams,
    Polling,
    Other,
}

impl Traffic {
    fn of(path: Option<&str>) -> Self {
        match path.unwrap_or_default().trim_start_matches("/api/") {
            "play_move" | "resign" | "call_off" | "offer_draw" | "offer_rematch"
            | "decline_offer" | "claim_game" | "join_room" => Self::Play,
            "watch_room" => Self::Streams,
            "get_room" | "list_rooms" => Self::Polling,
            _ => Self::Other,
        }
    }
}

pub struct RateLimit {
    limiter: DefaultKeyedRateLimiter<(IpAddr, Traffic)>,
    per_minute: NonZeroU32,
    requests: AtomicU32,
}

impl RateLimit {
    pub fn new(per_minute: NonZeroU32) -> Self {
        Self {
            limiter: RateLimiter::keyed(Quota::per_minute(per_minute)),
            per_minute,
            requests: 0.into(),
        }
    }

    /// Counts a request for the server function at `path`. If it is one too many, says how long to wait.
    pub fn refuse(&self, client: IpAddr, path: Option<&str>) -> Option<(Duration, ApiError)> {
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP_EVERY) {
            self.limiter.retain_recent();
        }
        let refusal = self.limiter.check_key(&(client, Traffic::of(path))).err()?;
        let error = ErrorCode::TooManyRequests
            .error(format!("the rate limit is {} requests a minute", self.per_minute));
        Some((refusal.wait_time_from(self.limiter.clock().now()), error))
    }
}
