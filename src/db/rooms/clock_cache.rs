//! This server's cached copy of the cluster clock.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use tokio::time::Instant;

use crate::{
    db::{
        cluster_clock::FAST_INTERVAL,
        concurrency::SingleFlight,
        connection_manager::{ConnectionManager, unavailable},
        job_result::JobOutput,
        write_job::WriteJob,
    },
    model::{multiplayer::ClusterTime, protocol::ApiError, record::Timestamp},
};

/// The last reading of the cluster clock. Between updates, the time is extrapolated with this
/// server's monotonic clock.
#[derive(Default)]
pub struct ClockCache {
    last: Mutex<Option<(ClusterTime, Instant)>>,
    refreshing: SingleFlight,
}

impl ClockCache {
    /// The current cluster time. A reading that is old enough to hide an outage is refreshed first.
    pub async fn now(&self, manager: &Arc<ConnectionManager>) -> Result<ClusterTime, ApiError> {
        match self.cached_time(2 * FAST_INTERVAL) {
            Some(now) => Ok(now),
            // Boxed, so that this future doesn't enlarge every idle stream.
            None => Box::pin(self.refresh(manager)).await,
        }
    }

    /// Advances the cluster clock in the database, and caches the reading.
    pub async fn refresh(&self, manager: &Arc<ConnectionManager>) -> Result<ClusterTime, ApiError> {
        let update = async {
            let Ok(JobOutput::Time(now, read_at)) = manager.run(WriteJob::UpdateClock).await else {
                return false;
            };
            *self.last.lock().unwrap_or_else(PoisonError::into_inner) = Some((now, read_at));
            true
        };
        let is_updated = self.refreshing.run(update).await;
        // A slow commit is an outage too, so in that case use the reading without extrapolating.
        let last_reading = || Some(self.last.lock().ok()?.as_ref()?.0);
        let now = self.cached_time(2 * FAST_INTERVAL).or_else(last_reading);
        now.filter(|_| is_updated).ok_or_else(unavailable)
    }

    /// The extrapolated time, or `None` if the last reading is older than `max_age`.
    fn cached_time(&self, max_age: Duration) -> Option<ClusterTime> {
        let (reading, read_at) = (*self.last.lock().unwrap_or_else(PoisonError::into_inner))?;
        let age = Some(read_at.elapsed()).filter(|&age| age <= max_age)?.as_millis() as i64;
        Some(ClusterTime {
            time: reading.time + age,
            wall: Timestamp::from_millis(reading.wall.millis() + age),
        })
    }
}
