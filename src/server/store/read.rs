//! Every query that reads. Each finds the player by the hash of their key, and sees nobody else's rows.

use sqlx::{AnyPool, Row};

use super::{Outcome, check_epoch, row};
use crate::{
    api::{Anchor, BATCH, Changes, Code, Epoch, GamePage},
    engine::Seat,
    record::GameId,
};

pub async fn opponent(pool: &AnyPool, key_hash: &[u8]) -> sqlx::Result<Option<Seat>> {
    let query =
        sqlx::query("SELECT opponent FROM players 
         WHERE epoch = (SELECT player FROM player_keys WHERE key_hash = $1 LIMIT 1) AND opponent IS NOT NULL");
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
        "SELECT id, moves, red, yellow, started_at, finished_at, assisted, set_up FROM games
         WHERE player = (SELECT player FROM player_keys WHERE key_hash = $1 LIMIT 1)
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
    anchor: Option<Anchor>,
) -> Outcome<Changes> {
    let query = sqlx::query_as(
        "SELECT epoch, feed_end, key_hash FROM players
         WHERE epoch = (SELECT player FROM player_keys WHERE key_hash = $1 LIMIT 1)",
    );
    let player: Option<(Epoch, i64, Vec<u8>)> = query.bind(key_hash).fetch_optional(pool).await?;
    if let Err(refusal) =
        check_epoch(known, player.as_ref().map(|(epoch, _, own)| (*epoch, own != key_hash)))
    {
        return Ok(Err(refusal));
    }
    let Some((epoch, feed_end, _)) = player else {
        return Ok(Ok(Changes::default()));
    };
    if let Some(Anchor { id, place }) = anchor {
        // A row only ever moves forward in the feed, unless the database has gone back to a backup.
        let query =
            sqlx::query("SELECT 1 FROM games WHERE player = $1 AND id = $2 AND place >= $3");
        if query.bind(epoch).bind(id.to_string()).bind(place).fetch_optional(pool).await?.is_none()
        {
            return Ok(Err(
                Code::StartOver.because("the server has lost changes that this device has seen")
            ));
        }
    }

    let query = sqlx::query(
        "SELECT id, place, moves, red, yellow, started_at, finished_at, assisted, set_up FROM games
         WHERE player = $1 AND place > $2 AND place <= $3 ORDER BY place LIMIT $4",
    );
    let rows =
        query.bind(epoch).bind(after).bind(feed_end).bind(BATCH as i64).fetch_all(pool).await?;
    let anchor = match rows.last() {
        Some(last) => Some(Anchor { id: row::id(last)?, place: last.try_get("place")? }),
        None => anchor,
    };
    let place = anchor.filter(|_| rows.len() == BATCH).map_or(feed_end, |anchor| anchor.place);
    let mut changes =
        Changes { epoch: Some(epoch), place, anchor, more: place < feed_end, ..Changes::default() };
    for found in &rows {
        match row::record(found)? {
            Some(record) => changes.games.push(record),
            None => changes.deleted.push(row::id(found)?),
        }
    }
    Ok(Ok(changes))
}
