//! Players' games in SQLite or PostgreSQL. The queries are the same for both.

mod caller;
mod connect;
mod group_commit;
mod merge;
mod migrations;
mod player;
mod read;
mod row;
#[cfg(test)]
mod tests;
mod write;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use caller::KeyHash;
use connect::Database;
pub use connect::DatabaseUrl;
use tokio::sync::OnceCell;
use write::{Job, Write};

use crate::{
    engine::Seat,
    protocol::{
        ApiError, BATCH, Changes, Code, Epoch, FeedQuery, GamePage, MOST_LINKED_KEYS, PlayerKey,
        Receipt, Upload,
    },
};

/// The longest that a request waits for the database.
const PATIENCE: Duration = Duration::from_secs(10);
const HEALTH_PATIENCE: Duration = Duration::from_secs(2);

/// A refusal that is the caller's fault, inside a failure that is the database's.
type Outcome<T> = sqlx::Result<Result<T, ApiError>>;

/// Each change resolves once it is on disk.
#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    url: DatabaseUrl,
    /// Opened by the first request that finds it up, so that the server can start without it.
    database: OnceCell<Database>,
    max_games: i64,
    last_write_failed: AtomicBool,
}

impl Store {
    pub fn new(url: DatabaseUrl, max_games: u32) -> Self {
        let (database, last_write_failed) = Default::default();
        Self(Arc::new(Shared { url, database, max_games: max_games.into(), last_write_failed }))
    }

    /// The player's epoch. A player who is not there yet is stored, with nothing.
    pub async fn register(&self, player: PlayerKey) -> Result<Epoch, ApiError> {
        self.write(player, None, Write::Register).await?.epoch.ok_or_else(unavailable)
    }

    pub async fn upload(&self, player: PlayerKey, upload: Upload) -> Result<Receipt, ApiError> {
        if upload.games.len() + upload.deleted.len() > BATCH {
            let limit = format!("the limit for one upload is {BATCH} changes");
            return Err(Code::BadRequest.because(limit));
        }
        self.write(player, upload.epoch, Write::Upload(upload)).await
    }

    /// Gives `None`, and stores nothing, if the database knows neither player.
    pub async fn merge(
        &self,
        player: PlayerKey,
        former: PlayerKey,
        epoch: Option<Epoch>,
    ) -> Result<Option<Epoch>, ApiError> {
        Ok(self.write(player, epoch, Write::Merge(KeyHash::of(former))).await?.epoch)
    }

    pub async fn erase(&self, player: PlayerKey) -> Result<(), ApiError> {
        self.write(player, None, Write::Erase).await.map(drop)
    }

    pub async fn list(
        &self,
        player: PlayerKey,
        cursor: Option<&str>,
        limit: usize,
        version: Option<u32>,
    ) -> Result<GamePage, ApiError> {
        if !(1..=BATCH).contains(&limit) {
            let limit = format!("the page size limit is 1 to {BATCH} games");
            return Err(Code::BadRequest.because(limit));
        }
        let version = version_of(version)?;
        self.attempt(PATIENCE, async {
            let pool = &self.database().await?.pool;
            read::list(pool, KeyHash::of(player), cursor, limit, version).await
        })
        .await
    }

    pub async fn changes(&self, player: PlayerKey, query: FeedQuery) -> Result<Changes, ApiError> {
        if query.former.len() > MOST_LINKED_KEYS {
            let limit = format!("the limit for one player is {MOST_LINKED_KEYS} linked keys");
            return Err(Code::BadRequest.because(limit));
        }
        let version = version_of(query.version)?;
        self.attempt(PATIENCE, async {
            let mut db = self.database().await?.pool.acquire().await?;
            read::changes(&mut db, KeyHash::of(player), query, version).await
        })
        .await
    }

    pub async fn opponent(
        &self,
        player: PlayerKey,
        version: Option<u32>,
    ) -> Result<Option<Seat>, ApiError> {
        let version = version_of(version)?;
        self.attempt(PATIENCE, async {
            read::opponent(&self.database().await?.pool, KeyHash::of(player), version).await.map(Ok)
        })
        .await
    }

    /// Whether the database answers and, if a write has failed, takes one again.
    pub async fn is_healthy(&self) -> bool {
        let must_write = self.0.last_write_failed.load(Ordering::Relaxed);
        let probe = if must_write {
            "UPDATE write_probe SET count = count + 1"
        } else {
            "SELECT count FROM write_probe"
        };
        let probe =
            async { sqlx::query(probe).execute(&self.database().await?.pool).await.map(Ok) };
        let healthy = self.attempt(HEALTH_PATIENCE, probe).await.is_ok();
        if healthy && must_write {
            self.0.last_write_failed.store(false, Ordering::Relaxed);
        }
        healthy
    }

    pub async fn close(&self) {
        if let Some(database) = self.0.database.get() {
            let _ = tokio::time::timeout(HEALTH_PATIENCE, database.close()).await;
        }
    }

    async fn write(
        &self,
        player: PlayerKey,
        epoch: Option<Epoch>,
        write: Write,
    ) -> Result<Receipt, ApiError> {
        let job = Job { key: KeyHash::of(player), epoch, write, max_games: self.0.max_games };
        let result =
            self.attempt(PATIENCE, async { self.database().await?.write(job).await }).await;
        if result.as_ref().is_err_and(|error| error.code == Code::Unavailable) {
            self.0.last_write_failed.store(true, Ordering::Relaxed);
        }
        result
    }

    async fn database(&self) -> sqlx::Result<&Database> {
        if let Some(database) = self.0.database.get() {
            return Ok(database);
        }
        // On a task of its own, so that a caller who gives up does not interrupt a migration.
        let shared = self.0.clone();
        let opening = tokio::spawn(async move {
            shared.database.get_or_try_init(|| Database::open(&shared.url)).await.map(drop)
        });
        opening.await.map_err(|_| sqlx::Error::WorkerCrashed)??;
        self.0.database.get().ok_or(sqlx::Error::PoolClosed)
    }

    /// The database's own errors go to the log, not to the caller.
    async fn attempt<T>(
        &self,
        patience: Duration,
        work: impl Future<Output = Outcome<T>>,
    ) -> Result<T, ApiError> {
        let outcome =
            tokio::time::timeout(patience, work).await.unwrap_or(Err(sqlx::Error::PoolTimedOut));
        outcome.unwrap_or_else(|error| {
            tracing::warn!(%error, "the database is unavailable");
            Err(unavailable())
        })
    }
}

fn unavailable() -> ApiError {
    Code::Unavailable.because("the database is unavailable; try again later")
}

/// The version of the records that a caller can read.
fn version_of(stated: Option<u32>) -> Result<u32, ApiError> {
    match stated {
        Some(0) => Err(Code::BadRequest.because("`version` must be 1 or more")),
        stated => Ok(stated.unwrap_or(1)),
    }
}
