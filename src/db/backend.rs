//! Dispatches the few operations that differ between SQLite and PostgreSQL.

use sqlx::{Any, AnyPool, Transaction};

use super::{
    cleanup, job_result::JobResult, postgres::Postgres, sqlite::Sqlite, url::DatabaseUrl,
    write_job::WriteJob,
};

/// An open database of either kind.
pub enum Backend {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Backend {
    pub async fn open(url: &DatabaseUrl) -> sqlx::Result<Self> {
        sqlx::any::install_default_drivers();
        match url {
            DatabaseUrl::Sqlite(path) => Sqlite::open(path).await.map(Self::Sqlite),
            DatabaseUrl::Postgres(url) => Postgres::open(url).await.map(Self::Postgres),
        }
    }

    /// Runs a job in isolation from all other jobs, and returns once it is on disk.
    pub async fn write(&self, job: &WriteJob) -> sqlx::Result<JobResult> {
        match self {
            Self::Sqlite(sqlite) => sqlite.commits.write(job.clone()).await,
            Self::Postgres(postgres) => postgres.write(job).await,
        }
    }

    /// Begins a read transaction, which sees the database as it was at one moment.
    pub async fn snapshot(&self) -> sqlx::Result<Transaction<'static, Any>> {
        match self {
            Self::Sqlite(sqlite) => sqlite.readers.begin().await,
            Self::Postgres(postgres) => {
                postgres.pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await
            }
        }
    }

    pub fn readers(&self) -> &AnyPool {
        match self {
            Self::Sqlite(sqlite) => &sqlite.readers,
            Self::Postgres(postgres) => &postgres.pool,
        }
    }

    /// Tries to truncate SQLite's write-ahead log after an erasure. Does nothing on PostgreSQL,
    /// which recycles its own files.
    pub async fn truncate_wal(&self) {
        if let Self::Sqlite(sqlite) = self {
            cleanup::try_checkpoint(&sqlite.writer).await;
        }
    }

    pub fn needs_reopening(&self) -> bool {
        matches!(self, Self::Sqlite(sqlite) if sqlite.has_failed())
    }

    pub fn pools(&self) -> Vec<&AnyPool> {
        match self {
            Self::Sqlite(sqlite) => vec![&sqlite.readers, &sqlite.writer],
            Self::Postgres(postgres) => vec![&postgres.pool],
        }
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(sqlite) => sqlite.close().await,
            Self::Postgres(postgres) => postgres.pool.close().await,
        }
    }
}
