//! How many requests one client may make, and who counts as one client.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use crate::protocol::{ApiError, Code};

/// After this many requests, clients that have gone quiet are forgotten.
const SWEEP_EVERY: u32 = 4096;

pub struct RateLimit {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    per_minute: NonZeroU32,
    trusted_proxies: u8,
    requests: AtomicU32,
}

impl RateLimit {
    pub fn new(per_minute: NonZeroU32, trusted_proxies: u8) -> Self {
        Self {
            limiter: RateLimiter::keyed(Quota::per_minute(per_minute)),
            per_minute,
            trusted_proxies,
            requests: 0.into(),
        }
    }

    /// Counts a request. If it is one too many, says how long to wait.
    pub fn refuse(&self, peer: IpAddr, headers: &HeaderMap) -> Option<(Duration, ApiError)> {
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP_EVERY) {
            self.limiter.retain_recent();
        }
        let refusal = self.limiter.check_key(&client(peer, headers, self.trusted_proxies)).err()?;
        let error = Code::TooManyRequests
            .because(format!("the rate limit is {} requests a minute", self.per_minute));
        Some((refusal.wait_time_from(self.limiter.clock().now()), error))
    }
}

fn client(peer: IpAddr, headers: &HeaderMap, trusted_proxies: u8) -> IpAddr {
    // Each proxy appends the address that it saw. Whatever stands before those, the client wrote.
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let mut entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let forwarded = trusted_proxies.checked_sub(1).and_then(|skip| {
        let entry = str::from_utf8(entries.nth_back(skip.into())?).ok()?.trim();
        entry.parse().ok().or_else(|| Some(entry.parse::<SocketAddr>().ok()?.ip()))
    });
    match forwarded.unwrap_or(peer).to_canonical() {
        // One household has a whole /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_trusted_proxies_wrote_names_the_client() {
        for (forwarded, proxies, expected) in [
            ("192.0.2.1", 0, "127.0.0.1"),
            ("192.0.2.1, 192.0.2.2", 1, "192.0.2.2"),
            ("192.0.2.1, 192.0.2.2:4711, 192.0.2.3", 2, "192.0.2.2"),
            ("192.0.2.1", 2, "127.0.0.1"),
            ("nonsense", 1, "127.0.0.1"),
            ("2001:db8:0:1:2:3:4:5", 1, "2001:db8:0:1::"),
            ("::ffff:192.0.2.1", 1, "192.0.2.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            assert_eq!(
                client([127, 0, 0, 1].into(), &headers, proxies).to_string(),
                expected,
                "{forwarded}"
            );
        }
    }
}
