//! How many requests one client may make.

use std::{
    net::IpAddr,
    num::NonZeroU32,
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use crate::protocol::{ApiError, Code};

/// After this many requests, clients that have gone quiet are forgotten.
const SWEEP_EVERY: u32 = 4096;

pub struct RateLimit {
    limiter: DefaultKeyedRateLimiter<(IpAddr, bool)>,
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

    /// Counts a request. If it is one too many, says how long to wait.
    ///
    /// Streams are counted apart, so that following games never uses up what is needed to move in them.
    pub fn refuse(&self, client: IpAddr, is_stream: bool) -> Option<(Duration, ApiError)> {
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP_EVERY) {
            self.limiter.retain_recent();
        }
        let refusal = self.limiter.check_key(&(client, is_stream)).err()?;
        let error = Code::TooManyRequests
            .because(format!("the rate limit is {} requests a minute", self.per_minute));
        Some((refusal.wait_time_from(self.limiter.clock().now()), error))
    }
}
