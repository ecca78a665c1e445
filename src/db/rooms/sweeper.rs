//! The background task that advances the cluster clock, ends games that run out of time, and
//! deletes expired rooms.

use std::time::Duration;

use tokio::{task::JoinSet, time::sleep};

use super::service::RoomService;
use crate::db::{
    ApiResult,
    cluster_clock::{FAST_INTERVAL, SLOW_INTERVAL},
    connection_manager::with_timeout,
    room_job::RoomTask,
};

const SWEEP_BATCH_SIZE: i64 = 200;

impl RoomService {
    /// Runs until shutdown, on every server. If two servers process the same room, the second finds
    /// nothing to do.
    pub async fn run_sweeper(self) {
        let mut was_ticking = false;
        // A server that is shutting down accepts no connections, so that time counts as an outage.
        while !*self.0.is_closing.borrow() {
            let next_due = self.sweep_once().await;
            was_ticking = next_due.as_ref().map_or(was_ticking, Option::is_some);
            if was_ticking {
                sleep(next_due.ok().flatten().unwrap_or(2 * FAST_INTERVAL)).await;
            } else {
                let _ = tokio::time::timeout(SLOW_INTERVAL, self.0.wake_sweeper.notified()).await;
            }
        }
    }

    /// Returns the delay until the next sweep, or `None` if no game clock is running and no room
    /// was due.
    async fn sweep_once(&self) -> ApiResult<Option<Duration>> {
        let manager = &self.0.db.manager;
        let sql = "SELECT (SELECT MIN(due_at) FROM rooms),
            (SELECT COUNT(*) FROM (SELECT 1 FROM rooms WHERE is_ticking = 1 LIMIT 1) AS one)";
        let query = sqlx::query_as::<_, (Option<i64>, i64)>(sql);
        let summary = with_timeout(async { query.fetch_one(&mut *manager.reader().await?).await });
        // With no rooms the cluster clock isn't needed, so an idle server writes nothing.
        let (Some(first_due), ticking) = summary.await? else { return Ok(None) };
        let now = self.0.clock.refresh(manager).await?;
        if first_due > now.time {
            let wait = Duration::from_millis((first_due - now.time).unsigned_abs());
            return Ok((ticking > 0).then_some(wait.min(FAST_INTERVAL)));
        }
        let sql = "SELECT id FROM rooms WHERE due_at <= $1 ORDER BY due_at DESC LIMIT $2";
        let query = sqlx::query_scalar::<_, String>(sql).bind(now.time).bind(SWEEP_BATCH_SIZE);
        let due = with_timeout(async { query.fetch_all(&mut *manager.reader().await?).await });
        let mut tasks = JoinSet::new();
        for id in due.await?.iter().filter_map(|id| id.parse().ok()) {
            let rooms = self.clone();
            tasks.spawn(async move { drop(rooms.run_task(id, RoomTask::ApplyDeadline).await) });
        }
        // Don't wait for long: a task that is blocked on a lock must not stall the cluster clock.
        let join_all = async { while tasks.join_next().await.is_some() {} };
        let _ = tokio::time::timeout(FAST_INTERVAL, join_all).await;
        tasks.detach_all();
        Ok(Some(FAST_INTERVAL / 5))
    }
}
