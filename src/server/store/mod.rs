//! Players' games in SQLite or PostgreSQL. The queries are the same for both.

mod connect;
mod group_commit;
mod merge;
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

use connect::Database;
pub use connect::DatabaseUrl;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;
use write::Job;
pub use write::Write;

use crate::{
    api::{Anchor, ApiError, Changes, Code, Epoch, GamePage, PlayerKey, Receipt},
    engine::Seat,
};

/// The longest that a request waits for the database.
const PATIENCE: Duration = Duration::from_secs(10);
const HEALTH_PATIENCE: Duration = Duration::from_secs(2);

/// A refusal that is the caller's fault, inside a failure that is the database's.
type Outcome<T> = sqlx::Result<Result<T, ApiError>>;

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

    /// Resolves once the change is on disk.
    pub async fn write(
        &self,
        player: PlayerKey,
        epoch: Option<Epoch>,
        write: Write,
    ) -> Result<Receipt, ApiError> {
        let job = Job { key_hash: hash(player), epoch, write, max_games: self.0.max_games };
        let result =
            self.attempt(PATIENCE, async { self.database().await?.write(job).await }).await;
        if result.as_ref().is_err_and(|error| error.code == Code::Unavailable) {
            self.0.last_write_failed.store(true, Ordering::Relaxed);
        }
        result
    }

    pub async fn list(
        &self,
        player: PlayerKey,
        cursor: Option<&str>,
        limit: usize,
    ) -> Result<GamePage, ApiError> {
        self.attempt(PATIENCE, async {
            read::list(&self.database().await?.pool, &hash(player), cursor, limit).await
        })
        .await
    }

    pub async fn changes(
        &self,
        player: PlayerKey,
        epoch: Option<Epoch>,
        after: i64,
        anchor: Option<Anchor>,
    ) -> Result<Changes, ApiError> {
        self.attempt(PATIENCE, async {
            read::changes(&self.database().await?.pool, &hash(player), epoch, after, anchor).await
        })
        .await
    }

    pub async fn opponent(&self, player: PlayerKey) -> Result<Option<Seat>, ApiError> {
        self.attempt(PATIENCE, async {
            read::opponent(&self.database().await?.pool, &hash(player)).await.map(Ok)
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
            Err(Code::Unavailable.because("the database is unavailable; try again later"))
        })
    }
}

/// A key is 128 random bits, so a plain hash is beyond guessing and needs no salt.
pub fn hash(player: PlayerKey) -> Vec<u8> {
    Sha256::digest(player.0.to_be_bytes()).to_vec()
}

/// Refuses a caller who knows of data that is no longer there. `found` is the player's epoch, and whether the key is an alias.
fn check_epoch(known: Option<Epoch>, found: Option<(Epoch, bool)>) -> Result<(), ApiError> {
    match found {
        _ if known.is_none() || known == found.map(|(epoch, _)| epoch) => Ok(()),
        // Deleting a player deletes their aliases, so this one's data has only moved.
        Some((_, true)) => Err(Code::StartOver.because("this player has been merged with another")),
        _ => {
            Err(Code::PlayerDeleted.because("this player's data has been deleted from the server"))
        }
    }
}
