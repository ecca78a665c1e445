//! The PostgreSQL backend. Writes from any number of servers run concurrently, with the same result
//! as if they ran one at a time.
//!
//! A write locks its keys, and then the players who own them, each in ascending order. A key gains
//! a player only under the key's lock, and changes or loses its player only under that player's
//! lock. So once a write holds both, its keys cannot change owner before the commit, and two writes
//! cannot deadlock.
//!
//! A job locks players first, then a tournament, then its rooms. Starting a round breaks that order,
//! because each new room waits for its players' rows. If an erasure or a merge holds one of those
//! rows, one of the two transactions times out and retries.

use std::{str::FromStr, time::Duration};

use sqlx::{
    AnyConnection, AnyPool, ConnectOptions,
    any::{AnyConnectOptions, AnyPoolOptions},
};

use super::{
    concurrency::KeyedMutex, job_result::JobResult, migrations, ownership::has_our_tables,
    write_job::WriteJob,
};
use crate::model::protocol::Epoch;

const MAX_CONNECTIONS: u32 = 16;
/// The lock timeout makes a blocked write release its connection, so that one player cannot exhaust
/// the pool. The idle timeout releases the locks of a server that hangs.
const BEGIN: &str = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '100ms'; \
                     SET LOCAL idle_in_transaction_session_timeout = '10s'";
const MAX_RETRY_DELAY: Duration = Duration::from_millis(800);
/// The SQLSTATE for a lock timeout.
const LOCK_NOT_AVAILABLE: &str = "55P03";

/// An open PostgreSQL database.
pub struct Postgres {
    pub pool: AnyPool,
    /// Writes for the same key, room or tournament queue here, where waiting doesn't use a connection.
    write_locks: KeyedMutex<i64>,
}

impl Postgres {
    pub async fn open(url: &str) -> sqlx::Result<Self> {
        let pool = AnyPoolOptions::new()
            .acquire_timeout(Duration::from_secs(3))
            .max_connections(MAX_CONNECTIONS)
            .connect_with(AnyConnectOptions::from_str(url)?.disable_statement_logging())
            .await?;
        // Fails if the database belongs to another app. An empty database is fine.
        has_our_tables(&mut *pool.acquire().await?).await?;
        migrations::postgres().run(&pool).await?;
        Ok(Self { pool, write_locks: KeyedMutex::default() })
    }

    /// Runs a job, retrying after lock timeouts until the caller drops the future.
    pub async fn write(&self, job: &WriteJob) -> sqlx::Result<JobResult> {
        // Any `i64` will do: jobs whose ids collide only wait for each other.
        let lock_id = match job {
            WriteJob::Call(call) => call.key.lock_id(),
            WriteJob::ContinueRemoval(removal) => removal.source,
            WriteJob::Room(job) => job.room.0 as i64,
            WriteJob::Tournament(job) => job.tournament.0 as i64,
            WriteJob::UpdateClock => 0,
            WriteJob::TakeToken(_, token) => token.0 as i64,
        };
        let _guard = self.write_locks.lock(lock_id).await;
        let mut delay = Duration::from_millis(25);
        loop {
            match self.try_write(job).await {
                Ok(Some(result)) => return Ok(result),
                Ok(None) => {}
                Err(sqlx::Error::Database(error))
                    if error.code().as_deref() == Some(LOCK_NOT_AVAILABLE) =>
                {
                    tokio::time::sleep(delay).await;
                    delay = (delay * 2).min(MAX_RETRY_DELAY);
                }
                Err(error) => return Err(error),
            }
        }
    }

    /// Returns `None` if a key changed owner while the job waited for the player's lock.
    async fn try_write(&self, job: &WriteJob) -> sqlx::Result<Option<JobResult>> {
        let mut transaction = self.pool.begin_with(BEGIN).await?;
        if !acquire_locks(&mut transaction, job).await? {
            return Ok(None);
        }
        let result = job.run(&mut transaction).await?;
        transaction.commit().await.map(|()| Some(result))
    }
}

/// Locks the job's keys and players. Returns whether the keys still belong to the locked players.
async fn acquire_locks(db: &mut AnyConnection, job: &WriteJob) -> sqlx::Result<bool> {
    let [key, other_key] = match job {
        WriteJob::Call(call) => call.keys(),
        // These jobs take their own locks: any players first, as here, and then their own rows.
        WriteJob::Room(_)
        | WriteJob::Tournament(_)
        | WriteJob::UpdateClock
        | WriteJob::TakeToken(..) => return Ok(true),
        WriteJob::ContinueRemoval(removal) => {
            let sql = "SELECT 1 FROM players WHERE epoch IN ($1, $2) ORDER BY epoch FOR UPDATE";
            let lock = sqlx::query(sql).bind(removal.source).bind(removal.target);
            return lock.execute(db).await.map(|_| true);
        }
    };
    let (id, other_id) = (key.lock_id(), other_key.lock_id());
    // Neither call returns NULL, so `OR` runs both. The lower id goes first, to avoid deadlocks.
    let sql =
        "SELECT 1 WHERE pg_advisory_xact_lock($1) IS NULL OR pg_advisory_xact_lock($2) IS NULL";
    sqlx::query(sql).bind(id.min(other_id)).bind(id.max(other_id)).execute(&mut *db).await?;

    let owners =
        |sql| sqlx::query_scalar::<_, Epoch>(sql).bind(key.bytes()).bind(other_key.bytes());
    let sql = "SELECT epoch FROM players
         WHERE epoch IN (SELECT player FROM player_keys WHERE key_hash IN ($1, $2)) ORDER BY epoch FOR UPDATE";
    let locked = owners(sql).fetch_all(&mut *db).await?;
    // A merge or an erasure may have committed while that query waited for its locks.
    let sql = "SELECT DISTINCT player FROM player_keys WHERE key_hash IN ($1, $2) ORDER BY player";
    let current = owners(sql).fetch_all(&mut *db).await?;
    Ok(locked == current)
}
