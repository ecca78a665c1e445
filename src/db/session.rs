//! Getting work done on a database that may be down, busy, or in the middle of a merge.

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

/// The longest wait for one transaction.
const PATIENCE: Duration = Duration::from_secs(10);

pub type Snapshot = Transaction<'static, Any>;

pub struct Session {
    pub url: DatabaseUrl,
    /// Opened by the first request that finds it up, so that the server can start without it.
    backend: Mutex<Option<Arc<Database>>>,
    opening: Arc<tokio::sync::Mutex<()>>,
    /// Set by a write that fails, and cleared by a health check that passes.
    pub has_failed: AtomicBool,
}

impl Session {
    pub fn new(url: DatabaseUrl) -> Arc<Self> {
        let (backend, open_lock, has_failed) = Default::default();
        Arc::new(Self { url, backend, opening: open_lock, has_failed })
    }

    /// Resolves once all that the call has set going is on disk.
    pub async fn call(self: &Arc<Self>, call: Call) -> Result<Receipt, ApiError> {
        match self.run(Job::Call(call)).await? {
            Answer::Receipt(receipt) => Ok(receipt),
            _ => Err(unavailable()),
        }
    }

    pub async fn run(self: &Arc<Self>, job: Job) -> Result<Answer, ApiError> {
        loop {
            let Progress { answer: output, unfinished: pending_removal } = self.write(&job).await?;
            self.finish(pending_removal).await?;
            if let Some(output) = output {
                return output;
            }
        }
    }

    pub async fn finish(self: &Arc<Self>, mut pending: Option<Departure>) -> Result<(), ApiError> {
        while let Some(removal) = pending {
            pending = self.write(&Job::Continue(removal)).await?.unfinished;
        }
        Ok(())
    }

    /// The database at a moment when this key's player, if it has one, is in the middle of nothing.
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

    /// For one statement that only reads.
    pub async fn reader(self: &Arc<Self>) -> sqlx::Result<PoolConnection<Any>> {
        self.database().await?.readers().acquire().await
    }

    /// The database, if it has been opened.
    pub fn current(&self) -> Option<Arc<Database>> {
        self.backend.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    async fn write(self: &Arc<Self>, job: &Job) -> Result<Progress, ApiError> {
        let written = patiently(async { self.database().await?.write(job).await.map(Ok) }).await;
        written.inspect_err(|_| self.has_failed.store(true, Ordering::Relaxed))
    }

    pub async fn database(self: &Arc<Self>) -> sqlx::Result<Arc<Database>> {
        let usable = || self.current().filter(|backend| !backend.needs_reopening());
        if let Some(backend) = usable() {
            return Ok(backend);
        }
        let guard = self.opening.clone().lock_owned().await;
        if let Some(backend) = usable() {
            return Ok(backend);
        }
        // On a task of its own, so that a caller who gives up does not interrupt a migration.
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

/// Gives up in time. The database's own errors go to the log, not to the caller.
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
