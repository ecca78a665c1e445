//! Opening a database, and the few ways in which the two kinds differ.

use std::{fmt, path::PathBuf, str::FromStr, time::Duration};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{
    AnyPool, ConnectOptions, Executor,
    any::{AnyConnectOptions, AnyPoolOptions},
    postgres::PgConnectOptions,
    sqlite::SqliteConnectOptions,
};

use super::{Outcome, group_commit::GroupCommit, migrations, write::Job};
use crate::protocol::Receipt;

#[derive(Clone)]
pub enum DatabaseUrl {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for DatabaseUrl {
    type Err = anyhow::Error;

    /// Errors leave the URL out, because it may hold a password.
    fn from_str(url: &str) -> anyhow::Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", path))
                if path.contains(":memory:") || path.trim_matches('/').is_empty() =>
            {
                anyhow::bail!(
                    "an SQLite URL needs a file, as in sqlite:games.db; to keep no games, use --no-database"
                )
            }
            Some(("sqlite", _)) => {
                Ok(Self::Sqlite(SqliteConnectOptions::from_str(url)?.get_filename().into()))
            }
            Some(("postgres" | "postgresql", _)) => {
                Ok(PgConnectOptions::from_str(url).map(|_| Self::Postgres(url.into()))?)
            }
            _ => anyhow::bail!("a database URL must begin with sqlite: or postgres://"),
        }
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

pub struct Database {
    pub pool: AnyPool,
    /// SQLite's one writer. PostgreSQL takes writes side by side, and groups their commits itself.
    writer: Option<GroupCommit>,
}

/// `FULL` syncs the log at each commit; `secure_delete` overwrites what a player has deleted.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; \
                               PRAGMA secure_delete = ON; PRAGMA busy_timeout = 5000";

impl Database {
    pub async fn open(url: &DatabaseUrl) -> sqlx::Result<Self> {
        sqlx::any::install_default_drivers();
        let pool = AnyPoolOptions::new().acquire_timeout(Duration::from_secs(3));
        match url {
            DatabaseUrl::Postgres(url) => {
                let pool = pool.max_connections(16).connect_with(options(url)?).await?;
                migrations::postgres().run(&pool).await?;
                Ok(Self { pool, writer: None })
            }
            DatabaseUrl::Sqlite(path) => {
                let path = std::path::absolute(path)?;
                std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
                let escaped = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                let options = options(&format!("sqlite:{escaped}?mode=rwc"))?;
                let pool = pool.test_before_acquire(false).after_connect(|connection, _| {
                    Box::pin(async { connection.execute(SQLITE_SETTINGS).await.map(drop) })
                });
                let writer = pool.clone().max_connections(1).connect_with(options.clone()).await?;
                migrations::sqlite().run(&writer).await?;
                Ok(Self {
                    pool: pool.max_connections(4).connect_lazy_with(options),
                    writer: Some(GroupCommit::start(writer)),
                })
            }
        }
    }

    pub async fn write(&self, job: Job) -> Outcome<Receipt> {
        if let Some(writer) = &self.writer {
            return writer.write(job).await;
        }
        // On a task of its own, so that a caller who hangs up cannot leave a transaction half begun.
        let pool = self.pool.clone();
        let task = tokio::spawn(async move {
            let mut transaction = pool.begin().await?;
            let receipt = job.run(&mut transaction).await?;
            transaction.commit().await.map(|()| receipt)
        });
        task.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }

    pub async fn close(&self) {
        self.pool.close().await;
        if let Some(writer) = &self.writer {
            writer.close().await;
        }
    }
}

fn options(url: &str) -> sqlx::Result<AnyConnectOptions> {
    Ok(AnyConnectOptions::from_str(url)?.disable_statement_logging())
}
