//! Opens the database on demand and runs reads and writes on it, with timeouts and retries.

use std::{
    io,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use sqlx::{Any, Transaction, pool::PoolConnection};
use tokio::time::timeout;

use super::{
    ApiResult,
    backend::Backend,
    caller::{KeyHash, key_ended},
    concurrency::lock,
    job_result::{JobOutput, JobResult},
    pending_removal::PendingRemoval,
    player::PlayerRow,
    url::DatabaseUrl,
    write_job::{PlayerCall, WriteJob},
};
use crate::model::protocol::{ApiError, ErrorCode, Receipt};

const TRANSACTION_TIMEOUT: Duration = Duration::from_secs(10);

/// A read transaction, which sees the database as it was at one moment.
pub type Snapshot = Transaction<'static, Any>;

/// Owns the database backend. It opens the backend on first use, reopens it after a failure, and
/// finishes any pending removal that blocks a read or write.
pub struct ConnectionManager {
    pub url: DatabaseUrl,
    /// Opened by the first request that finds the database up, so the server can start without it.
    backend: Mutex<Option<Arc<Backend>>>,
    /// Held while the backend is being opened.
    open_lock: Arc<tokio::sync::Mutex<()>>,
    /// Set by a failed write, and cleared when the next health check starts.
    pub has_failed: AtomicBool,
}

impl ConnectionManager {
    pub fn new(url: DatabaseUrl) -> Arc<Self> {
        let (backend, open_lock, has_failed) = Default::default();
        Arc::new(Self { url, backend, open_lock, has_failed })
    }

    /// Runs a player's call. Returns once it, and any merge or erasure that it starts, is on disk.
    pub async fn run_call(self: Arc<Self>, call: PlayerCall) -> ApiResult<Receipt> {
        match self.run(WriteJob::Call(call)).await? {
            JobOutput::Receipt(receipt) => Ok(receipt),
            _ => Err(unavailable()),
        }
    }

    /// Runs a job until it produces an output, finishing pending removals along the way.
    pub async fn run(self: &Arc<Self>, job: WriteJob) -> ApiResult<JobOutput> {
        loop {
            let JobResult { output, pending_removal } = self.write(&job).await?;
            self.finish_removal(pending_removal).await?;
            if let Some(output) = output {
                return output;
            }
        }
    }

    /// Runs a removal's remaining batches, each in its own transaction.
    pub async fn finish_removal(
        self: &Arc<Self>,
        mut pending: Option<PendingRemoval>,
    ) -> ApiResult<()> {
        while let Some(removal) = pending {
            pending = self.write(&WriteJob::ContinueRemoval(removal)).await?.pending_removal;
        }
        Ok(())
    }

    /// Returns a snapshot and the key's player, after finishing any removal that involves the
    /// player.
    pub async fn read_player(
        self: &Arc<Self>,
        key: KeyHash,
    ) -> ApiResult<(Snapshot, Option<PlayerRow>)> {
        loop {
            let read = async {
                let mut db = self.snapshot().await?;
                let player = PlayerRow::find_by_key(&mut db, key).await?;
                let pending = match player.as_ref().map(|player| player.removal_source) {
                    None if key.find_former_player(&mut db).await?.is_some() => {
                        return Ok(Err(key_ended()));
                    }
                    Some(Some(source)) => PendingRemoval::find(&mut db, source).await?,
                    _ => None,
                };
                Ok(Ok((db, player, pending)))
            };
            let (db, player, pending) = with_timeout(read).await??;
            if pending.is_none() {
                return Ok((db, player));
            }
            drop(db);
            self.finish_removal(pending).await?;
        }
    }

    pub async fn snapshot(self: &Arc<Self>) -> sqlx::Result<Snapshot> {
        self.backend().await?.snapshot().await
    }

    /// A connection for a single statement that changes no rows.
    pub async fn reader(self: &Arc<Self>) -> sqlx::Result<PoolConnection<Any>> {
        self.backend().await?.readers().acquire().await
    }

    /// The backend, if it has been opened.
    pub fn opened_backend(&self) -> Option<Arc<Backend>> {
        lock(&self.backend).clone()
    }

    async fn write(self: &Arc<Self>, job: &WriteJob) -> ApiResult<JobResult> {
        let written = with_timeout(async { self.backend().await?.write(job).await }).await;
        written.inspect_err(|_| self.has_failed.store(true, Ordering::Relaxed))
    }

    /// The backend, which is opened or reopened first if necessary.
    pub async fn backend(self: &Arc<Self>) -> sqlx::Result<Arc<Backend>> {
        let usable = || self.opened_backend().filter(|backend| !backend.needs_reopening());
        if let Some(backend) = usable() {
            return Ok(backend);
        }
        let guard = self.open_lock.clone().lock_owned().await;
        if let Some(backend) = usable() {
            return Ok(backend);
        }
        // Spawned, so that a caller that times out does not interrupt a migration.
        let manager = self.clone();
        let task = tokio::spawn(async move {
            let _guard = guard;
            if let Some(failed) = manager.opened_backend() {
                failed.close().await;
            }
            let backend = Arc::new(Backend::open(&manager.url).await?);
            Ok(lock(&manager.backend).insert(backend).clone())
        });
        task.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }
}

/// Runs database work with a timeout. A database error is logged, and the caller gets only
/// [`unavailable`].
pub async fn with_timeout<T>(work: impl Future<Output = sqlx::Result<T>>) -> ApiResult<T> {
    let timed_out = || io::Error::other("no answer in time, or a lock that is not let go").into();
    let result = timeout(TRANSACTION_TIMEOUT, work).await.unwrap_or_else(|_| Err(timed_out()));
    result.map_err(|error| {
        tracing::warn!(%error, "the database is unavailable");
        unavailable()
    })
}

pub fn unavailable() -> ApiError {
    ErrorCode::Unavailable.error("the database is unavailable; try again later")
}
