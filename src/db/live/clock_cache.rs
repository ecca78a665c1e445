//! This server's cached copy of the cluster clock.

use std::sync::{Arc, Mutex};

use tokio::time::Instant;

use crate::db::{
    ApiResult,
    cluster_clock::FAST_INTERVAL,
    concurrency::{SingleFlight, lock},
    connection_manager::{ConnectionManager, unavailable},
    job_result::JobOutput,
    write_job::WriteJob,
};
use crate::model::{multiplayer::ClusterTime, record::Timestamp};

/// The last reading of the cluster clock. Between updates, the time is extrapolated with this
/// server's monotonic clock.
#[derive(Default)]
pub struct ClockCache {
    last: Mutex<Option<(ClusterTime, Instant)>>,
    refreshing: SingleFlight,
}

impl ClockCache {
    /// The current cluster time. A reading that is old enough to hide an outage is refreshed first.
    pub async fn now(&self, manager: &Arc<ConnectionManager>) -> ApiResult<ClusterTime> {
        match self.cached_time() {
            Some(now) => Ok(now),
            // Boxed, so that this future doesn't enlarge every idle stream.
            None => Box::pin(self.refresh(manager)).await,
        }
    }

    /// Advances the cluster clock in the database, and caches the reading.
    pub async fn refresh(&self, manager: &Arc<ConnectionManager>) -> ApiResult<ClusterTime> {
        let update = async {
            let Ok(JobOutput::Time(now, read_at)) = manager.run(WriteJob::UpdateClock).await else {
                return false;
            };
            *lock(&self.last) = Some((now, read_at));
            true
        };
        let is_updated = self.refreshing.run(update).await;
        // A slow commit is an outage too, so in that case use the reading without extrapolating.
        let last_reading = || Some(self.last.lock().ok()?.as_ref()?.0);
        let now = self.cached_time().or_else(last_reading);
        now.filter(|_| is_updated).ok_or_else(unavailable)
    }

    /// The extrapolated time, or `None` if the last reading is too old.
    fn cached_time(&self) -> Option<ClusterTime> {
        let (ClusterTime { time, wall }, read_at) = (*lock(&self.last))?;
        let age = read_at.elapsed();
        let age = (age <= 2 * FAST_INTERVAL).then_some(age.as_millis() as i64)?;
        Some(ClusterTime { time: time + age, wall: Timestamp::from_millis(wall.millis() + age) })
    }
}
