//! Removes the last traces of erased players from an SQLite database's files.
//!
//! `secure_delete` overwrites a row in place, and a checkpoint empties the write-ahead log (WAL).
//! But when SQLite rearranges a page it leaves old copies of rows in the page's free space, and
//! only `VACUUM` removes those. A vacuum blocks all writes while it copies the database, so it runs
//! later, once for many erasures. The `cleanup` table records the pending work, so the work
//! survives a restart.

use std::time::Duration;

use sqlx::{AnyConnection, AnyPool, Executor};
use tokio::time::{Instant, sleep};

use super::cluster_clock;

/// Leaves time for a few retries within the hour that the docs promise.
const MIN_VACUUM_INTERVAL: Duration = Duration::from_secs(50 * 60);
/// How long a vacuum waits for a moment when no game clock is running.
const MAX_WAIT_FOR_IDLE: Duration = Duration::from_secs(30 * 60);
/// Writers are blocked while a checkpoint waits for readers, so a checkpoint gives up quickly.
const SHORT_BUSY_TIMEOUT: &str = "PRAGMA busy_timeout = 40";
const DEFAULT_BUSY_TIMEOUT: &str = "PRAGMA busy_timeout = 5000";
const CHECKPOINT_ATTEMPTS: u32 = 5;

/// Records that a vacuum and a checkpoint are needed. Call this in the erasure's transaction.
pub async fn schedule_vacuum(db: &mut AnyConnection) -> sqlx::Result<()> {
    if db.backend_name() == "SQLite" {
        db.execute("UPDATE cleanup SET needs_vacuum = 1, needs_checkpoint = 1").await?;
    }
    Ok(())
}

/// Tries a few times to checkpoint, which is enough to outlast this server's own short reads. If a
/// longer read is in progress, the [`VacuumScheduler`] tries again later.
pub async fn try_checkpoint(writer: &AnyPool) {
    for _ in 0..CHECKPOINT_ATTEMPTS {
        let attempt = async { checkpoint(&mut *writer.acquire().await?).await };
        if !matches!(attempt.await, Ok(false)) {
            return;
        }
        sleep(Duration::from_millis(20)).await;
    }
}

/// Decides when to vacuum. A new scheduler, as after a restart, may vacuum immediately.
#[derive(Default)]
pub struct VacuumScheduler {
    last_vacuum: Option<Instant>,
    pending_since: Option<Instant>,
}

impl VacuumScheduler {
    /// Runs the vacuum and the checkpoint, if they are due.
    pub async fn run(&mut self, readers: &AnyPool, writer: &AnyPool) -> sqlx::Result<()> {
        let sql = "SELECT needs_vacuum, needs_checkpoint, \
                       EXISTS (SELECT 1 FROM countdowns) FROM cleanup";
        let query = sqlx::query_as::<_, (i64, i64, i64)>(sql);
        let (needs_vacuum, needs_checkpoint, is_ticking) = query.fetch_one(readers).await?;
        if needs_vacuum + needs_checkpoint == 0 {
            return Ok(());
        }
        // This is the only connection that writes, so no erasure can happen between a step and the
        // clearing of its flag.
        let db = &mut *writer.acquire().await?;
        if needs_vacuum == 1 && self.is_due(is_ticking == 0) && !is_wal_pinned(db).await? {
            vacuum(db).await?;
            *self = Self { last_vacuum: Some(Instant::now()), pending_since: None };
        }
        if checkpoint(db).await? {
            db.execute("UPDATE cleanup SET needs_checkpoint = 0").await?;
        }
        Ok(())
    }

    fn is_due(&mut self, is_idle: bool) -> bool {
        let waited = self.pending_since.get_or_insert_with(Instant::now).elapsed();
        let is_too_soon = self.last_vacuum.is_some_and(|last| last.elapsed() < MIN_VACUUM_INTERVAL);
        !is_too_soon && (is_idle || waited >= MAX_WAIT_FOR_IDLE)
    }
}

async fn vacuum(db: &mut AnyConnection) -> sqlx::Result<()> {
    let start = Instant::now();
    // Without cache spilling, the whole database would be held in memory.
    let vacuumed = db.execute("PRAGMA cache_spill = ON; VACUUM").await;
    db.execute("PRAGMA cache_spill = OFF").await?;
    cluster_clock::exclude_pause(db, start.elapsed()).await?;
    vacuumed?;
    db.execute("UPDATE cleanup SET needs_vacuum = 0, needs_checkpoint = 1").await.map(drop)
}

/// Moves the WAL into the database file and truncates the WAL. Returns false if a reader blocks it.
async fn checkpoint(db: &mut AnyConnection) -> sqlx::Result<bool> {
    db.execute(SHORT_BUSY_TIMEOUT).await?;
    let is_busy = sqlx::query_scalar::<_, i64>("PRAGMA wal_checkpoint(TRUNCATE)");
    let is_busy = is_busy.fetch_one(&mut *db).await;
    db.execute(DEFAULT_BUSY_TIMEOUT).await?;
    Ok(is_busy? == 0)
}

/// Whether a reader is keeping a whole copy of the database in the WAL. Each further vacuum would
/// add another copy.
async fn is_wal_pinned(db: &mut AnyConnection) -> sqlx::Result<bool> {
    let query = sqlx::query_as::<_, (i64, i64, i64)>("PRAGMA wal_checkpoint(PASSIVE)");
    let (_, wal_pages, checkpointed) = query.fetch_one(&mut *db).await?;
    let pages: i64 = sqlx::query_scalar("PRAGMA page_count").fetch_one(db).await?;
    Ok(wal_pages - checkpointed >= pages)
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn a_vacuum_waits_for_idle_time_and_the_minimum_interval_but_less_than_an_hour() {
    let minutes_until_due = async |mut scheduler: VacuumScheduler, is_idle| {
        let start = Instant::now();
        while !scheduler.is_due(is_idle) {
            sleep(Duration::from_secs(60)).await;
        }
        start.elapsed().as_secs() / 60
    };
    let just_vacuumed =
        || VacuumScheduler { last_vacuum: Some(Instant::now()), pending_since: None };
    assert_eq!(minutes_until_due(VacuumScheduler::default(), true).await, 0);
    assert_eq!(minutes_until_due(VacuumScheduler::default(), false).await, 30);
    assert_eq!(minutes_until_due(just_vacuumed(), true).await, 50);
    assert_eq!(minutes_until_due(just_vacuumed(), false).await, 50);
}
