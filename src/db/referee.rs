//! The one time that every server goes by. It stands still while none of them is serving, so an outage costs no player anything.

use std::time::{Duration, Instant};

use sqlx::AnyConnection;

use super::player::now;
use crate::model::{multiplayer::Moment, record::Timestamp};

/// How often the time is brought up to date while a clock runs, and while there are only other rooms.
pub const QUICK_PULSE: Duration = Duration::from_millis(500);
pub const SLOW_PULSE: Duration = Duration::from_secs(20);
/// A gap of more than this many pulses was an outage.
const MISSED_PULSES: u32 = 3;

pub async fn pulse(db: &mut AnyConnection) -> sqlx::Result<(Moment, Instant)> {
    // It is an update so as to take the row's lock.
    let query = sqlx::query_as(
        "UPDATE referee SET wall = wall
         RETURNING elapsed, wall, (SELECT COUNT(*) FROM (SELECT 1 FROM rooms WHERE is_ticking = 1 LIMIT 1) AS one)",
    );
    let (elapsed, last_wall, ticking): (i64, i64, i64) = query.fetch_one(&mut *db).await?;
    let (wall, read_at) = (wall_time(db).await?, Instant::now());
    let max_gap = MISSED_PULSES * if ticking > 0 { QUICK_PULSE } else { SLOW_PULSE };
    let gap = Some(wall - last_wall).filter(|gap| (0..=max_gap.as_millis() as i64).contains(gap));
    let time = elapsed + gap.unwrap_or(0);
    let save = sqlx::query("UPDATE referee SET elapsed = $1, wall = $2");
    save.bind(time).bind(wall).execute(db).await?;
    Ok((Moment { time, wall: Timestamp::from_millis(wall) }, read_at))
}

/// Excludes a pause in writes from the games' clocks, however short the pause was.
pub async fn skip(db: &mut AnyConnection, pause: Duration) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE referee SET wall = wall + $1");
    query.bind(pause.as_millis() as i64).execute(db).await.map(drop)
}

/// The database's own, since the servers' may differ.
async fn wall_time(db: &mut AnyConnection) -> sqlx::Result<i64> {
    if db.backend_name() == "SQLite" {
        return Ok(now());
    }
    sqlx::query_scalar("SELECT (EXTRACT(EPOCH FROM clock_timestamp()) * 1000)::BIGINT")
        .fetch_one(db)
        .await
}
