//! The SQLite backend: a few reader connections and one writer, on a database file.

mod files;
mod group_commit;
mod lock;

use std::{path::Path, str::FromStr, time::Duration};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{
    AnyPool, ConnectOptions, Connection, Executor,
    any::{AnyConnectOptions, AnyPoolOptions},
};

use self::{files::SqliteFiles, group_commit::GroupCommit, lock::ServerLock};
use super::{migrations, ownership::has_our_tables};

const MAX_READERS: u32 = 4;
/// Long, because writes queue behind a `VACUUM` for as long as it takes. Callers have their own
/// timeout.
const WRITER_TIMEOUT: Duration = Duration::from_secs(3600);
/// `FULL` syncs the write-ahead log at each commit, and on macOS `fullfsync` makes the sync reach
/// the disk. `secure_delete` overwrites deleted data. With cache spilling off, a large change
/// writes each page once.
const PRAGMAS: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
                        PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; \
                        PRAGMA cache_spill = OFF";

/// An open SQLite database.
pub struct Sqlite {
    pub readers: AnyPool,
    /// A single connection that is never closed, which keeps the write-ahead log open too.
    pub writer: AnyPool,
    pub commits: GroupCommit,
    lock: ServerLock,
}

impl Sqlite {
    pub async fn open(path: &Path) -> sqlx::Result<Self> {
        let path = std::path::absolute(path)?;
        std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let options = connect_options(&path, "rwc")?;
        // Check ownership before applying the pragmas, which would modify another app's file.
        let mut probe = options.connect().await?;
        let ownership = has_our_tables(&mut probe).await;
        probe.close().await?;
        ownership?;
        let lock = ServerLock::acquire(&path)?;
        let pool = AnyPoolOptions::new()
            .acquire_timeout(Duration::from_secs(3))
            .test_before_acquire(false)
            .after_connect(|connection, _| {
                Box::pin(async { connection.execute(PRAGMAS).await.map(drop) })
            });
        let writer = pool.clone().max_connections(1).idle_timeout(None).max_lifetime(None);
        let writer = writer.acquire_timeout(WRITER_TIMEOUT).connect_with(options.clone()).await?;
        migrations::sqlite().run(&writer).await?;
        Ok(Self {
            readers: pool.max_connections(MAX_READERS).connect_lazy_with(options),
            commits: GroupCommit::start(writer.clone(), SqliteFiles::new(&path)?),
            writer,
            lock,
        })
    }

    /// Whether a write has failed. The database must then be reopened, because only new connections
    /// are sure to see the files' real state: removed, writable again, or rolled back without the
    /// driver knowing.
    pub fn has_failed(&self) -> bool {
        self.commits.has_stopped()
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        self.lock.release();
    }
}

/// `mode` is the SQLite URI parameter: `rwc` creates a missing file, and `rw` does not.
pub fn connect_options(path: &Path, mode: &str) -> sqlx::Result<AnyConnectOptions> {
    let escaped = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let url = format!("sqlite:{escaped}?mode={mode}");
    Ok(AnyConnectOptions::from_str(&url)?.disable_statement_logging())
}
