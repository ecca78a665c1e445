//! The column lists of the `games` table, and decoders for its rows.

use std::str::FromStr;

use sqlx::{Row, any::AnyRow};

use crate::engine::Palette;
use crate::model::{
    protocol::Anchor,
    record::{GameId, Record, RecordDetails, Timestamp},
};

/// The columns that distinguish one game from another, each prefixed with `$table`, for `concat!`.
/// Any `$extra` columns are added at the end.
macro_rules! game_columns {
    ($table:literal $(, $extra:literal)*) => {
        game_columns!($table: "red", "yellow", "started_at", "finished_at", "assisted", "set_up",
            "ending", "result" $(, $extra)*)
    };
    ($table:literal: $($column:literal),*) => {
        concat!($table, "moves" $(, ", ", $table, $column)*)
    };
}

/// All the columns that hold a record. They are all NULL in a deleted game's tombstone.
macro_rules! record_columns {
    () => {
        record_columns!("")
    };
    ($table:literal) => {
        game_columns!($table, "venue", "side", "friend", "first_color")
    };
}

pub(super) use {game_columns, record_columns};

pub fn id(row: &AnyRow) -> sqlx::Result<GameId> {
    parse(row, "id")
}

pub fn anchor(row: &AnyRow) -> sqlx::Result<Anchor> {
    Ok(Anchor { id: id(row)?, place: row.try_get("place")?, stamp: row.try_get("stamp")? })
}

/// Decodes the row's record. Returns `None` for a deleted game.
pub fn record(row: &AnyRow) -> sqlx::Result<Option<Record>> {
    let Some(finished_at) = row.try_get::<Option<i64>, _>("finished_at")? else {
        return Ok(None);
    };
    let name = |column| row.try_get::<Option<&str>, _>(column);
    let details = RecordDetails {
        id: id(row)?,
        moves: parse(row, "moves")?,
        red: parse(row, "red")?,
        yellow: parse(row, "yellow")?,
        started_at: row.try_get::<Option<i64>, _>("started_at")?.map(Timestamp::from_millis),
        finished_at: Timestamp::from_millis(finished_at),
        assisted: row.try_get::<i64, _>("assisted")? != 0,
        set_up: row.try_get::<i64, _>("set_up")?.try_into().map_err(sqlx::Error::decode)?,
        palette: name("first_color")?.and_then(Palette::from_name).unwrap_or_default(),
    };
    let (venue, side, friend) = (name("venue")?, name("side")?, name("friend")?);
    let (ending, result) = (name("ending")?, name("result")?);
    let record = Record::from_raw_fields(details, ending, result, venue, side, friend);
    record.map(Some).map_err(sqlx::Error::decode)
}

/// Parses a text column.
pub fn parse<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(
    row: &AnyRow,
    column: &str,
) -> sqlx::Result<T> {
    row.try_get::<&str, _>(column)?.parse().map_err(sqlx::Error::decode)
}
