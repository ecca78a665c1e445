//! Opens the database on demand and runs reads and writes on it, with timeouts and retries.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use sqlx::{Any, Transaction, pool::PoolConnection};

use super::{
    Outcome,
    answer::{Answer, Progress},
    caller::{KeyHash, key_ended},
    database::Database,
    departure::Departure,
    player::Player,
    url::DatabaseUrl,
    write::{Call, Job},
};
use crate::model::protocol::{ApiError, Code, Receipt};

const PATIENCE: Duration = Duration::from_secs(10);

/// A read transaction, which sees the database as it was at one moment.
pub type Snapshot = Transaction<'static, Any>;

/// Owns the database backend. It opens the backend on first use, reopens it after a failure, and
/// finishes any pending removal that blocks a read or write.
pub struct Session {
    pub url: DatabaseUrl,
    /// Opened by the first request that finds the database up, so the server can start without it.
    backend: Mutex<Option<Arc<Database>>>,
    /// Held while the backend is being opened.
    opening: Arc<tokio::sync::Mutex<()>>,
    /// Set by a failed write, and cleared when the next health check starts.
    pub has_failed: AtomicBool,
}

impl Session {
    pub fn new(url: DatabaseUrl) -> Arc<Self> {
        let (backend, open_lock, has_failed) = Default::default();
        Arc::new(Self { url, backend, opening: open_lock, has_failed })
    }

    /// Runs a player's call. Returns once it, and any merge or erasure that it starts, is on disk.
    pub async fn call(self: &Arc<Self>, call: Call) -> Result<Receipt, ApiError> {
        match self.run(Job::Call(call)).await? {
            Answer::Receipt(receipt) => Ok(receipt),
            _ => Err(unavailable()),
        }
    }

    /// Runs a job until it produces an output, finishing pending removals along the way.
    pub async fn run(self: &Arc<Self>, job: Job) -> Result<Answer, ApiError> {
        loop {
            let Progress { answer: output, unfinished: pending_removal } = self.write(&job).await?;
            self.finish(pending_removal).await?;
            if let Some(output) = output {
                return output;
            }
        }
    }

    /// Runs a removal's remaining batches, each in its own transaction.
    pub async fn finish(self: &Arc<Self>, mut pending: Option<Departure>) -> Result<(), ApiError> {
        while let Some(removal) = pending {
            pending = self.write(&Job::Continue(removal)).await?.unfinished;
        }
        Ok(())
    }

    /// Returns a snapshot and the key's player, after finishing any removal that involves the
    /// player.
    pub async fn look_up(
        self: &Arc<Self>,
        key: KeyHash,
    ) -> Result<(Snapshot, Option<Player>), ApiError> {
        loop {
            let read = async {
                let mut db = self.snapshot().await?;
                let player = Player::with_key(&mut db, key).await?;
                let pending = match player.as_ref().map(|player| player.departure) {
                    None if key.former_player(&mut db).await?.is_some() => {
                        return Ok(Err(key_ended()));
                    }
                    Some(Some(source)) => Departure::of(&mut db, source).await?,
                    _ => None,
                };
                Ok(Ok((db, player, pending)))
            };
            let (db, player, pending) = patiently(read).await?;
            if pending.is_none() {
                return Ok((db, player));
            }
            drop(db);
            self.finish(pending).await?;
        }
    }

    pub async fn snapshot(self: &Arc<Self>) -> sqlx::Result<Snapshot> {
        self.database().await?.snapshot().await
    }

    /// A connection for a single statement that changes no rows.
    pub async fn reader(self: &Arc<Self>) -> sqlx::Result<PoolConnection<Any>> {
        self.database().await?.readers().acquire().await
    }

    /// The backend, if it has been opened.
    pub fn current(&self) -> Option<Arc<Database>> {
        self.backend.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    async fn write(self: &Arc<Self>, job: &Job) -> Result<Progress, ApiError> {
        let written = patiently(async { self.database().await?.write(job).await.map(Ok) }).await;
        written.inspect_err(|_| self.has_failed.store(true, Ordering::Relaxed))
    }

    /// The backend, which is opened or reopened first if necessary.
    pub async fn database(self: &Arc<Self>) -> sqlx::Result<Arc<Database>> {
        let usable = || self.current().filter(|backend| !backend.needs_reopening());
        if let Some(backend) = usable() {
            return Ok(backend);
        }
        let guard = self.opening.clone().lock_owned().await;
        if let Some(backend) = usable() {
            return Ok(backend);
        }
        // Spawned, so that a caller that times out does not interrupt a migration.
        let manager = self.clone();
        let task = tokio::spawn(async move {
            let _guard = guard;
            if let Some(failed) = manager.current() {
                failed.close().await;
            }
            let backend = Arc::new(Database::open(&manager.url).await?);
            let mut slot = manager.backend.lock().unwrap_or_else(PoisonError::into_inner);
            Ok(slot.insert(backend).clone())
        });
        task.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }
}

/// Runs database work with a timeout. A database error is logged, and the caller gets only
/// [`unavailable`].
pub async fn patiently<T>(work: impl Future<Output = Outcome<T>>) -> Result<T, ApiError> {
    let timed_out =
        || std::io::Error::other("no answer in time, or a lock that is not let go").into();
    let result = tokio::time::timeout(PATIENCE, work).await.unwrap_or_else(|_| Err(timed_out()));
    result.map_err(logged)?
}

fn logged(error: sqlx::Error) -> ApiError {
    tracing::warn!(%error, "the database is unavailable");
    unavailable()
}

pub fn unavailable() -> ApiError {
    Code::Unavailable.because("the database is unavailable; try again later")
}
