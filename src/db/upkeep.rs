//! The [`Db`] methods for running a server: startup, health checks, background cleanup, metrics and
//! shutdown.

use std::{collections::BTreeMap, sync::atomic::Ordering, time::Duration};

use super::{
    caller::KeyHash,
    calls::Store,
    cleanup::Schedule,
    database::Database,
    departure::Departure,
    ownership::why_unusable,
    player::{random_number, today},
    session::{patiently, unavailable},
    write::Write,
};
use crate::model::protocol::{ApiError, Code, Epoch, PlayerKey};

const HEALTH_PATIENCE: Duration = Duration::from_secs(2);
/// After a failure, the probe writes more than a game would, so that a nearly full disk is not
/// reported as healthy.
const ROWS_AFTER_A_FAILURE: u64 = 200;
const PLAYERS_AT_A_TIME: i64 = 500;
const OPENING_PATIENCE: Duration = Duration::from_secs(5);
const CLEAN_UP_EVERY: Duration = Duration::from_secs(10);

/// Connection pool and upload statistics, for the metrics.
#[derive(Default)]
pub struct Figures {
    pub idle_connections: u32,
    pub busy_connections: u32,
    pub most_connections: u32,
    /// The number of uploaded games that were rejected since startup, by error code.
    pub refused_games: BTreeMap<Code, u64>,
}

impl Store {
    /// Opens the database, and fails if this server must not use it. A database that is only down
    /// is not an error, because it may come back.
    pub async fn open(&self) -> anyhow::Result<()> {
        let opened = tokio::time::timeout(OPENING_PATIENCE, self.session.database()).await;
        match opened.ok().and_then(Result::err).as_ref().and_then(why_unusable) {
            Some(cause) => anyhow::bail!("cannot keep games in {}: {cause}", self.session.url),
            None => Ok(()),
        }
    }

    /// Removes erased players' data from an SQLite database's files. Runs until the server stops.
    pub async fn keep_clean(self) {
        let mut scheduler = Schedule::default();
        loop {
            let delay = match self.clean_up(&mut scheduler).await {
                Ok(()) => CLEAN_UP_EVERY,
                Err(error) => {
                    tracing::warn!(%error, "erased data is not yet cleared from the files; trying again");
                    6 * CLEAN_UP_EVERY
                }
            };
            tokio::time::sleep(delay).await;
        }
    }

    pub(super) async fn clean_up(&self, scheduler: &mut Schedule) -> sqlx::Result<()> {
        match self.session.current().as_deref() {
            Some(Database::Sqlite(sqlite)) => scheduler.run(&sqlite.readers, &sqlite.writer).await,
            _ => Ok(()),
        }
    }

    /// Checks that the database accepts writes, by making a test write.
    pub async fn is_healthy(&self) -> bool {
        let probe = async {
            let has_failed = self.session.has_failed.swap(false, Ordering::Relaxed);
            let op = Write::Probe(if has_failed { ROWS_AFTER_A_FAILURE } else { 1 });
            let key = PlayerKey((random_number() as u128) << 64 | random_number() as u128);
            let call = self.session.call(self.call(KeyHash::of(key), None, op));
            matches!(tokio::time::timeout(HEALTH_PATIENCE, call).await, Ok(Ok(_)))
        };
        self.probing.run(probe).await
    }

    /// Finishes interrupted merges and erasures, and erases the players who have been inactive for
    /// more than `forget_after` days. Returns the number of inactive players erased.
    pub async fn tidy(&self, forget_after: Option<u32>) -> Result<usize, ApiError> {
        let pending = patiently(async {
            let (mut db, mut pending) = (self.session.snapshot().await?, Vec::new());
            let sources = sqlx::query_scalar::<_, Epoch>("SELECT source FROM departures");
            for source in sources.fetch_all(&mut *db).await? {
                pending.push(Departure::of(&mut db, source).await?);
            }
            Ok(Ok(pending))
        });
        for removal in pending.await? {
            self.session.finish(removal).await?;
        }
        match forget_after {
            Some(days) => self.forget(today() - i64::from(days)).await,
            None => Ok(0),
        }
    }

    /// Erases the players who were last seen before `cutoff_day`, and returns how many there were.
    async fn forget(&self, cutoff_day: i64) -> Result<usize, ApiError> {
        let (mut after, mut erased, mut has_failed) = (-1, 0, false);
        loop {
            let batch = patiently(async {
                let query = sqlx::query_as::<_, (Epoch, Vec<u8>, Option<i64>)>(
                    "SELECT epoch, key_hash, seen_on FROM players
                     WHERE epoch > $1 AND (seen_on IS NULL OR seen_on < $2) ORDER BY epoch LIMIT $3",
                );
                let query = query.bind(after).bind(cutoff_day).bind(PLAYERS_AT_A_TIME);
                query.fetch_all(&mut *self.session.snapshot().await?).await.map(Ok)
            });
            let batch = batch.await?;
            let Some(&(last, ..)) = batch.last() else {
                return if has_failed { Err(unavailable()) } else { Ok(erased) };
            };
            after = last;
            for (_, key, seen_on) in batch {
                let Some(key) = KeyHash::from_bytes(&key) else { continue };
                // A player with no recorded visit is treated as last seen today.
                let op = seen_on.map_or(Write::Visit, |_| Write::Forget(cutoff_day));
                // After a failure, carry on with the other players. The next run tries this one
                // again.
                let is_done = self.session.call(self.call(key, None, op)).await.is_ok();
                has_failed |= !is_done;
                erased += usize::from(is_done && seen_on.is_some());
            }
        }
    }

    pub fn figures(&self) -> Figures {
        let mut stats =
            Figures { refused_games: self.refused_games().clone(), ..Figures::default() };
        for pool in self.session.current().iter().flat_map(|backend| backend.pools()) {
            let idle = pool.num_idle() as u32;
            stats.idle_connections += idle;
            stats.busy_connections += pool.size().saturating_sub(idle);
            stats.most_connections += pool.options().get_max_connections();
        }
        stats
    }

    pub async fn close(&self) {
        if let Some(backend) = self.session.current() {
            let _ = tokio::time::timeout(HEALTH_PATIENCE, backend.close()).await;
        }
    }
}
