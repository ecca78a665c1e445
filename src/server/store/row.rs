//! A row of `games`, read back.

use std::str::FromStr;

use sqlx::{Row, any::AnyRow};

use crate::record::{Details, GameId, Record, Timestamp};

pub fn id(row: &AnyRow) -> sqlx::Result<GameId> {
    parse(row, "id")
}

/// `None` for a deleted game.
pub fn record(row: &AnyRow) -> sqlx::Result<Option<Record>> {
    let Some(finished_at) = row.try_get::<Option<i64>, _>("finished_at")? else {
        return Ok(None);
    };
    let details = Details {
        id: id(row)?,
        moves: parse(row, "moves")?,
        red: parse(row, "red")?,
        yellow: parse(row, "yellow")?,
        started_at: row.try_get::<Option<i64>, _>("started_at")?.map(Timestamp::from_millis),
        finished_at: Timestamp::from_millis(finished_at),
        assisted: row.try_get::<i64, _>("assisted")? != 0,
        set_up: row.try_get::<i64, _>("set_up")?.try_into().map_err(sqlx::Error::decode)?,
    };
    Record::try_from(details).map(Some).map_err(sqlx::Error::decode)
}

pub fn parse<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(
    row: &AnyRow,
    column: &str,
) -> sqlx::Result<T> {
    row.try_get::<String, _>(column)?.parse().map_err(sqlx::Error::decode)
}
