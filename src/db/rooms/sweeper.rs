//! Keeps the referee's time going, ends the games whose clocks run out, and removes the rooms that expire.

use std::time::Duration;

use tokio::{task::JoinSet, time::sleep};

use super::calls::Rooms;
use crate::{
    db::{
        referee::{QUICK_PULSE, SLOW_PULSE},
        room_job::Task,
        session::patiently,
    },
    model::protocol::ApiError,
};

const ROOMS_AT_A_TIME: i64 = 200;

impl Rooms {
    /// Every server runs it. If two rule on one room, the second finds nothing left to do.
    pub async fn sweep(self) {
        let mut was_ticking = false;
        // A server that is stopping takes no new connection, so its last seconds are an outage too.
        while !*self.0.is_closing.borrow() {
            let next_due = self.sweep_once().await;
            was_ticking = next_due.as_ref().map_or(was_ticking, Option::is_some);
            if was_ticking {
                sleep(next_due.ok().flatten().unwrap_or(2 * QUICK_PULSE)).await;
            } else {
                let _ = tokio::time::timeout(SLOW_PULSE, self.0.alarm.notified()).await;
            }
        }
    }

    /// While any clock runs, says how soon to do it again.
    async fn sweep_once(&self) -> Result<Option<Duration>, ApiError> {
        let manager = &self.0.store.session;
        let summary = patiently(async {
            let query = sqlx::query_as::<_, (Option<i64>, i64)>(
                "SELECT (SELECT MIN(due_at) FROM rooms),
                        (SELECT COUNT(*) FROM (SELECT 1 FROM rooms WHERE is_ticking = 1 LIMIT 1) AS one)",
            );
            query.fetch_one(&mut *manager.reader().await?).await.map(Ok)
        });
        // With no room there is no time to keep, and an idle server writes nothing.
        let (Some(first_due), ticking) = summary.await? else { return Ok(None) };
        let now = self.0.timekeeper.pulse(manager).await?;
        if first_due > now.time {
            let wait = Duration::from_millis((first_due - now.time).unsigned_abs());
            return Ok((ticking > 0).then_some(wait.min(QUICK_PULSE)));
        }
        let due = patiently(async {
            let query = "SELECT id FROM rooms WHERE due_at <= $1 ORDER BY due_at DESC LIMIT $2";
            let query = sqlx::query_scalar::<_, String>(query).bind(now.time).bind(ROOMS_AT_A_TIME);
            query.fetch_all(&mut *manager.reader().await?).await.map(Ok)
        });
        let mut tasks = JoinSet::new();
        for id in due.await?.iter().filter_map(|id| id.parse().ok()) {
            let rooms = self.clone();
            tasks.spawn(async move { drop(rooms.change(id, Task::Lapse).await) });
        }
        // One that has to wait for a lock must not stop the time for everybody.
        let _ =
            tokio::time::timeout(QUICK_PULSE, async { while tasks.join_next().await.is_some() {} })
                .await;
        tasks.detach_all();
        Ok(Some(QUICK_PULSE / 5))
    }
}
