//! The background task that advances the cluster clock, and acts on deadlines: it ends games that
//! run out of time, starts tournaments' rounds, and deletes whatever has expired.

use std::time::Duration;

use tokio::{task::JoinSet, time::sleep};

use super::service::LiveService;
use crate::db::{
    ApiResult,
    cluster_clock::{FAST_INTERVAL, SLOW_INTERVAL},
    connection_manager::with_timeout,
    room_job::RoomTask,
    tournament_job::TournamentTask,
};

const SWEEP_BATCH_SIZE: i64 = 200;

impl LiveService {
    /// Runs until shutdown, on every server. If two servers process the same row, the second finds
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

    /// Returns the delay until the next sweep, or `None` if no countdown is running and nothing
    /// was due.
    async fn sweep_once(&self) -> ApiResult<Option<Duration>> {
        let manager = &self.0.db.manager;
        let sql = "SELECT MIN(due_at), (SELECT COUNT(*) FROM (SELECT 1 FROM countdowns LIMIT 1) AS one)
            FROM (SELECT MIN(due_at) AS due_at FROM rooms UNION ALL SELECT MIN(due_at) FROM tournaments) AS firsts";
        let query = sqlx::query_as::<_, (Option<i64>, i64)>(sql);
        let summary = with_timeout(async { query.fetch_one(&mut *manager.reader().await?).await });
        // With no deadlines the cluster clock isn't needed, so an idle server writes nothing.
        let (Some(first_due), ticking) = summary.await? else { return Ok(None) };
        let now = self.0.clock.refresh(manager).await?;
        if first_due > now.time {
            let wait = Duration::from_millis((first_due - now.time).unsigned_abs());
            return Ok((ticking > 0).then_some(wait.min(FAST_INTERVAL)));
        }
        let due = |sql: &'static str| {
            let query = sqlx::query_scalar::<_, String>(sql).bind(now.time).bind(SWEEP_BATCH_SIZE);
            with_timeout(async { query.fetch_all(&mut *manager.reader().await?).await })
        };
        let rooms =
            due("SELECT id FROM rooms WHERE due_at <= $1 ORDER BY due_at DESC LIMIT $2").await?;
        let tournaments =
            due("SELECT id FROM tournaments WHERE due_at <= $1 ORDER BY due_at DESC LIMIT $2")
                .await?;
        let mut tasks = JoinSet::new();
        for id in rooms.iter().filter_map(|id| id.parse().ok()) {
            let service = self.clone();
            tasks.spawn(
                async move { drop(service.run_room_task(id, RoomTask::ApplyDeadline).await) },
            );
        }
        for id in tournaments.iter().filter_map(|id| id.parse().ok()) {
            let (service, task) = (self.clone(), TournamentTask::ApplyDeadline);
            tasks.spawn(async move { drop(service.run_tournament_task(id, task).await) });
        }
        // Don't wait for long: a task that is blocked on a lock must not stall the cluster clock.
        let join_all = async { while tasks.join_next().await.is_some() {} };
        let _ = tokio::time::timeout(FAST_INTERVAL, join_all).await;
        tasks.detach_all();
        Ok(Some(FAST_INTERVAL / 5))
    }
}
