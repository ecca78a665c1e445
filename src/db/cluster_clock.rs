//! The cluster clock: the time that all servers use for game clocks and other deadlines.
//!
//! It is stored in the one row of the `referee` table. It stops while no server is updating it, so
//! an outage costs players no time.

use std::time::Duration;

use sqlx::AnyConnection;
use tokio::time::Instant;

use super::player::now_millis;
use crate::model::{multiplayer::ClusterTime, record::Timestamp};

/// How often the cluster clock is updated while any game clock or other countdown is running.
pub const FAST_INTERVAL: Duration = Duration::from_millis(500);
/// How often the cluster clock is updated while there are rooms or tournaments, but no countdown.
pub const SLOW_INTERVAL: Duration = Duration::from_secs(20);
/// A gap of more than this many intervals is treated as an outage, and is not counted.
const MAX_MISSED_UPDATES: u32 = 3;

/// Advances the clock to the present. Returns the time, and the instant at which it was read.
pub async fn update(db: &mut AnyConnection) -> sqlx::Result<(ClusterTime, Instant)> {
    // A no-op `UPDATE`, to lock the row.
    let query = sqlx::query_as(
        "UPDATE referee SET wall = wall
         RETURNING elapsed, wall, (SELECT COUNT(*) FROM (SELECT 1 FROM countdowns LIMIT 1) AS one)",
    );
    let (elapsed, last_wall, ticking): (i64, i64, i64) = query.fetch_one(&mut *db).await?;
    let (wall, read_at) = (wall_time(db).await?, Instant::now());
    let max_gap = MAX_MISSED_UPDATES * if ticking > 0 { FAST_INTERVAL } else { SLOW_INTERVAL };
    let gap = Some(wall - last_wall).filter(|gap| (0..=max_gap.as_millis() as i64).contains(gap));
    let time = elapsed + gap.unwrap_or(0);
    let save = sqlx::query("UPDATE referee SET elapsed = $1, wall = $2");
    save.bind(time).bind(wall).execute(db).await?;
    Ok((ClusterTime { time, wall: Timestamp::from_millis(wall) }, read_at))
}

/// Excludes a pause in writes from the game clocks, even if it was too short to count as an outage.
pub async fn exclude_pause(db: &mut AnyConnection, pause: Duration) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE referee SET wall = wall + $1");
    query.bind(pause.as_millis() as i64).execute(db).await.map(drop)
}

/// The database's wall-clock time, because the servers' clocks may disagree.
async fn wall_time(db: &mut AnyConnection) -> sqlx::Result<i64> {
    if db.backend_name() == "SQLite" {
        return Ok(now_millis());
    }
    let sql = "SELECT (EXTRACT(EPOCH FROM clock_timestamp()) * 1000)::BIGINT";
    sqlx::query_scalar(sql).fetch_one(db).await
}
