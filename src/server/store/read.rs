//! Every query that reads. Each finds the player by the hash of their key, and sees nobody else's rows.

use sqlx::{AnyPool, Row};

use super::{Outcome, check_epoch, row};
use crate::{
    api::{BATCH, Changes, Code, Epoch, GamePage},
    engine::Seat,
    record::GameId,
};

pub async fn opponent(pool: &AnyPool, key_hash: &[u8]) -> sqlx::Result<Option<Seat>> {
    let query =
        sqlx::query("SELECT opponent FROM players WHERE key_hash = $1 AND opponent IS NOT NULL");
    query
        .bind(key_hash)
        .fetch_optional(pool)
        .await?
        .map(|found| row::parse(&found, "opponent"))
        .transpose()
}

/// A cursor is the last game's time and id, so a page costs the same however deep it lies.
pub async fn list(
    pool: &AnyPool,
    key_hash: &[u8],
    cursor: Option<&str>,
    limit: usize,
) -> Outcome<GamePage> {
    let Some((time, id)) = cursor.map_or(Some((i64::MAX, String::new())), parse_cursor) else {
        return Ok(Err(Code::BadRequest.because("`cursor` is not one that `list_games` gave")));
    };
    let query = sqlx::query(
        "SELECT id, moves, red, yellow, started_at, finished_at, assisted FROM games
         WHERE player = (SELECT epoch FROM players WHERE key_hash = $1)
           AND finished_at IS NOT NULL AND (finished_at, id) < ($2, $3)
         ORDER BY finished_at DESC, id DESC LIMIT $4",
    );
    let rows =
        query.bind(key_hash).bind(time).bind(id).bind(limit as i64 + 1).fetch_all(pool).await?;
    let games: Vec<_> = rows
        .iter()
        .take(limit)
        .filter_map(|found| row::record(found).transpose())
        .collect::<Result<_, _>>()?;
    let last = games.last().filter(|_| rows.len() > limit);
    let next_cursor = last.map(|last| format!("{}_{}", last.finished_at.millis(), last.id));
    Ok(Ok(GamePage { games, next_cursor }))
}

fn parse_cursor(cursor: &str) -> Option<(i64, String)> {
    let (time, id) = cursor.split_once('_')?;
    Some((time.parse().ok()?, id.parse::<GameId>().ok()?.to_string()))
}

pub async fn changes(
    pool: &AnyPool,
    key_hash: &[u8],
    known: Option<Epoch>,
    after: i64,
) -> Outcome<Changes> {
    let query = sqlx::query_as("SELECT epoch, feed_end FROM players WHERE key_hash = $1");
    let player: Option<(Epoch, i64)> = query.bind(key_hash).fetch_optional(pool).await?;
    if let Err(refusal) = check_epoch(known, player.map(|(epoch, _)| epoch)) {
        return Ok(Err(refusal));
    }
    let Some((epoch, feed_end)) = player else {
        return Ok(Ok(Changes::default()));
    };

    let query = sqlx::query(
        "SELECT id, place, moves, red, yellow, started_at, finished_at, assisted FROM games
         WHERE player = $1 AND place > $2 AND place <= $3 ORDER BY place LIMIT $4",
    );
    let rows =
        query.bind(epoch).bind(after).bind(feed_end).bind(BATCH as i64).fetch_all(pool).await?;
    let place = match rows.get(BATCH - 1) {
        Some(last) => last.try_get("place")?,
        None => feed_end,
    };
    let mut changes =
        Changes { epoch: Some(epoch), place, more: place < feed_end, ..Changes::default() };
    for found in &rows {
        match row::record(found)? {
            Some(record) => changes.games.push(record),
            None => changes.deleted.push(row::id(found)?),
        }
    }
    Ok(Ok(changes))
}
