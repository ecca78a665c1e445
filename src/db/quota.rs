//! Daily limits on the rows that clients can add to the database, so that no client can fill the
//! disk.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use tokio::time::Instant;

use super::{ApiResult, concurrency::lock};
use crate::model::protocol::ErrorCode;

const DAY: Duration = Duration::from_secs(86_400);
/// The number of rows by which keys and tokens may exceed a limit.
const CREDENTIAL_HEADROOM: u64 = 10_000;

/// The limits, in rows per day. A row is a game, a tombstone, a progress entry, a key or a token.
#[derive(Clone, Copy)]
pub struct DailyLimits {
    pub per_client: u64,
    /// The limit for all clients together, because a misconfigured proxy lets a client choose its
    /// own address.
    pub total: u64,
}

/// The client (one network address) that creates a room or a tournament.
#[derive(Clone, Copy)]
pub struct RoomClient {
    pub address_hash: i64,
    /// The limit on the client's open rooms, and separately on its open tournaments.
    pub max_rooms: Option<u32>,
}

/// The rows added through this server today. The first day begins when the server starts.
pub struct DailyUsage {
    limits: DailyLimits,
    counts: Mutex<UsageCounts>,
}

struct UsageCounts {
    resets_at: Instant,
    by_client: HashMap<IpAddr, u64>,
    total: u64,
}

/// One client's share of the [`DailyUsage`]. The default has no limit.
#[derive(Clone, Default)]
pub struct Quota(Option<(Arc<DailyUsage>, IpAddr)>);

impl DailyUsage {
    pub fn new(limits: DailyLimits) -> Arc<Self> {
        Arc::new(Self { limits, counts: Mutex::new(UsageCounts::new()) })
    }

    pub fn quota(self: &Arc<Self>, client: IpAddr) -> Quota {
        Quota(Some((self.clone(), client)))
    }

    pub fn time_until_reset(&self) -> Duration {
        self.current_counts().resets_at - Instant::now()
    }

    fn current_counts(&self) -> MutexGuard<'_, UsageCounts> {
        let mut counts = lock(&self.counts);
        if Instant::now() >= counts.resets_at {
            *counts = UsageCounts::new();
        }
        counts
    }
}

impl UsageCounts {
    fn new() -> Self {
        Self { resets_at: Instant::now() + DAY, by_client: HashMap::new(), total: 0 }
    }
}

impl Quota {
    /// Counts rows that are about to be added, or rejects them all if they exceed a limit.
    pub fn spend(&self, rows: u64) -> ApiResult<()> {
        self.spend_with_headroom(rows, 0)
    }

    /// Like `spend`, for a new key or token. It allows extra rows, because a player at the limit
    /// must still be able to protect, recover and erase their data.
    pub fn spend_on_credentials(&self, rows: u64) -> ApiResult<()> {
        self.spend_with_headroom(rows, CREDENTIAL_HEADROOM)
    }

    fn spend_with_headroom(&self, rows: u64, headroom: u64) -> ApiResult<()> {
        let Some((usage, client)) = self.0.as_ref().filter(|_| rows > 0) else { return Ok(()) };
        let DailyLimits { per_client, total } = usage.limits;
        let mut counts = usage.current_counts();
        let reject = |scope, limit| {
            let message = format!("the limit for {scope} is {limit} new rows a day");
            Err(ErrorCode::DailyLimit.error(message))
        };
        let used = counts.by_client.get(client).copied().unwrap_or(0);
        if used + rows > per_client.saturating_add(headroom) {
            return reject("one client", per_client);
        }
        if counts.total + rows > total.saturating_add(headroom) {
            return reject("all clients together", total);
        }
        counts.by_client.insert(*client, used + rows);
        counts.total += rows;
        Ok(())
    }

    /// Refunds rows that were counted but not added.
    pub fn refund(&self, rows: u64) {
        let Some((usage, client)) = &self.0 else { return };
        let counts = &mut *usage.current_counts();
        if let Some(used) = counts.by_client.get_mut(client) {
            let rows = rows.min(*used);
            *used -= rows;
            counts.total -= rows;
        }
    }
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn the_per_client_and_total_limits_apply_until_the_next_day() {
    let usage = DailyUsage::new(DailyLimits { per_client: 10, total: 15 });
    let [first, second] = [1, 2].map(|host| usage.quota([192, 0, 2, host].into()));
    let error_message = |quota: &Quota, rows| quota.spend(rows).unwrap_err().message;
    first.spend(10).unwrap();
    assert!(error_message(&first, 1).contains("one client is 10"));
    assert!(error_message(&second, 6).contains("together is 15"));
    first.refund(1);
    second.spend(6).unwrap();
    first.spend_on_credentials(CREDENTIAL_HEADROOM).unwrap();
    assert!(first.spend_on_credentials(1).is_err());

    tokio::time::advance(usage.time_until_reset()).await;
    first.spend(10).unwrap();
}
