//! The [`Db`] methods for running a server: startup, health checks, background cleanup, metrics and
//! shutdown.

use std::{collections::BTreeMap, sync::atomic::Ordering, time::Duration};

use super::{
    ApiResult,
    backend::Backend,
    caller::KeyHash,
    cleanup::VacuumScheduler,
    concurrency::lock,
    connection_manager::{unavailable, with_timeout},
    handle::Db,
    ownership::unusable_reason,
    pending_removal::PendingRemoval,
    player::{random_number, today},
    write_job::PlayerOp,
};
use crate::model::protocol::{Epoch, ErrorCode, PlayerKey};

const HEALTH_TIMEOUT: Duration = Duration::from_secs(2);
/// After a failure, the probe writes more than a game would, so that a nearly full disk is not
/// reported as healthy.
const PROBE_ROWS_AFTER_FAILURE: u64 = 200;
const PLAYER_BATCH_SIZE: i64 = 500;
const OPEN_TIMEOUT: Duration = Duration::from_secs(5);
const CLEANUP_INTERVAL: Duration = Duration::from_secs(10);

/// Connection pool and upload statistics, for the metrics.
#[derive(Default)]
pub struct DbStats {
    pub idle_connections: u32,
    pub busy_connections: u32,
    pub max_connections: u32,
    /// The number of uploaded games that were rejected since startup, by error code.
    pub refused_games: BTreeMap<ErrorCode, u64>,
}

impl Db {
    /// Opens the database, and fails if this server must not use it. A database that is only down
    /// is not an error, because it may come back.
    pub async fn open(&self) -> anyhow::Result<()> {
        let opened = tokio::time::timeout(OPEN_TIMEOUT, self.manager.backend()).await;
        match opened.ok().and_then(Result::err).as_ref().and_then(unusable_reason) {
            Some(cause) => anyhow::bail!("cannot keep games in {}: {cause}", self.manager.url),
            None => Ok(()),
        }
    }

    /// Removes erased players' data from an SQLite database's files. Runs until the server stops.
    pub async fn run_cleanup_loop(self) {
        let mut scheduler = VacuumScheduler::default();
        loop {
            let delay = match self.clean_up_files(&mut scheduler).await {
                Ok(()) => CLEANUP_INTERVAL,
                Err(error) => {
                    tracing::warn!(%error, "erased data is not yet cleared from the files; trying again");
                    6 * CLEANUP_INTERVAL
                }
            };
            tokio::time::sleep(delay).await;
        }
    }

    pub(super) async fn clean_up_files(&self, scheduler: &mut VacuumScheduler) -> sqlx::Result<()> {
        match self.manager.opened_backend().as_deref() {
            Some(Backend::Sqlite(sqlite)) => scheduler.run(&sqlite.readers, &sqlite.writer).await,
            _ => Ok(()),
        }
    }

    /// Checks that the database accepts writes, by making a test write.
    pub async fn is_healthy(&self) -> bool {
        let probe = async {
            let has_failed = self.manager.has_failed.swap(false, Ordering::Relaxed);
            let op = PlayerOp::HealthProbe(if has_failed { PROBE_ROWS_AFTER_FAILURE } else { 1 });
            let key = PlayerKey((random_number() as u128) << 64 | random_number() as u128);
            let call = self.manager.clone().run_call(self.new_call(KeyHash::of(key), None, op));
            matches!(tokio::time::timeout(HEALTH_TIMEOUT, call).await, Ok(Ok(_)))
        };
        self.health_check.run(probe).await
    }

    /// Finishes interrupted merges and erasures, and erases the players who have been inactive for
    /// more than `forget_after` days. Returns the number of inactive players erased.
    pub async fn run_maintenance(&self, forget_after: Option<u32>) -> ApiResult<usize> {
        let pending = with_timeout(async {
            let mut db = self.manager.snapshot().await?;
            let mut pending = Vec::new();
            let sources = sqlx::query_scalar::<_, Epoch>("SELECT source FROM departures");
            for source in sources.fetch_all(&mut *db).await? {
                pending.push(PendingRemoval::find(&mut db, source).await?);
            }
            Ok(pending)
        });
        for removal in pending.await? {
            self.manager.finish_removal(removal).await?;
        }
        match forget_after {
            Some(days) => self.erase_inactive(today() - i64::from(days)).await,
            None => Ok(0),
        }
    }

    /// Erases the players who were last seen before `cutoff_day`, and returns how many there were.
    async fn erase_inactive(&self, cutoff_day: i64) -> ApiResult<usize> {
        let (mut after, mut erased, mut has_failed) = (-1, 0, false);
        loop {
            let batch = with_timeout(async {
                let query = sqlx::query_as::<_, (Epoch, Vec<u8>, Option<i64>)>(
                    "SELECT epoch, key_hash, seen_on FROM players
                     WHERE epoch > $1 AND (seen_on IS NULL OR seen_on < $2) ORDER BY epoch LIMIT $3",
                );
                let query = query.bind(after).bind(cutoff_day).bind(PLAYER_BATCH_SIZE);
                query.fetch_all(&mut *self.manager.snapshot().await?).await
            });
            let batch = batch.await?;
            let Some(&(last, ..)) = batch.last() else {
                return if has_failed { Err(unavailable()) } else { Ok(erased) };
            };
            after = last;
            for (_, key, seen_on) in batch {
                let Some(key) = KeyHash::from_bytes(&key) else { continue };
                // A player with no recorded visit is treated as last seen today.
                let erase = PlayerOp::EraseIfInactive(cutoff_day);
                let op = if seen_on.is_some() { erase } else { PlayerOp::RecordVisit };
                // After a failure, carry on with the others. The next run tries this player again.
                let call = self.new_call(key, None, op);
                let is_done = self.manager.clone().run_call(call).await.is_ok();
                has_failed |= !is_done;
                erased += usize::from(is_done && seen_on.is_some());
            }
        }
    }

    pub fn stats(&self) -> DbStats {
        let refused_games = lock(&self.refused_games).clone();
        let mut stats = DbStats { refused_games, ..DbStats::default() };
        for pool in self.manager.opened_backend().iter().flat_map(|backend| backend.pools()) {
            let idle = pool.num_idle() as u32;
            stats.idle_connections += idle;
            stats.busy_connections += pool.size().saturating_sub(idle);
            stats.max_connections += pool.options().get_max_connections();
        }
        stats
    }

    pub async fn close(&self) {
        if let Some(backend) = self.manager.opened_backend() {
            let _ = tokio::time::timeout(HEALTH_TIMEOUT, backend.close()).await;
        }
    }
}
