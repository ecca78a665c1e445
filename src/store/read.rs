//! Every query that only reads. Each finds the player by the hash of their key, and sees nobody else's rows.

use sqlx::{AnyConnection, AnyPool, Row, any::AnyRow};

use super::{
    Outcome,
    caller::{KeyHash, check_anchor, check_epoch},
    row::{self, record_columns},
};
use crate::{
    engine::Seat,
    protocol::{BATCH, Changes, Code, FeedQuery, GamePage},
    record::{GameId, first_version_of},
};

const PLAYER: &str = "SELECT epoch, feed_end, opponent FROM players
                      WHERE epoch = (SELECT player FROM player_keys WHERE key_hash = $1 LIMIT 1)";

pub async fn opponent(pool: &AnyPool, key: KeyHash, version: u32) -> sqlx::Result<Option<Seat>> {
    let player = sqlx::query(PLAYER).bind(key.bytes()).fetch_optional(pool).await?;
    player.map_or(Ok(None), |player| opponent_of(&player, version))
}

fn opponent_of(player: &AnyRow, version: u32) -> sqlx::Result<Option<Seat>> {
    let seat = player.try_get::<Option<&str>, _>("opponent")?.map(str::parse).transpose();
    Ok(seat.map_err(sqlx::Error::decode)?.filter(|&seat| first_version_of(seat) <= version))
}

/// A cursor is the last game's time and id, so a page costs the same however deep it lies.
pub async fn list(
    pool: &AnyPool,
    key: KeyHash,
    cursor: Option<&str>,
    limit: usize,
    version: u32,
) -> Outcome<GamePage> {
    let Some((time, id)) = cursor.map_or(Some((i64::MAX, String::new())), parse_cursor) else {
        return Ok(Err(Code::BadRequest.because("`cursor` is not one that `list_games` gave")));
    };
    let query = sqlx::query(concat!(
        "SELECT id, ",
        record_columns!(),
        " FROM games
         WHERE player = (SELECT player FROM player_keys WHERE key_hash = $1 LIMIT 1)
           AND finished_at IS NOT NULL AND (finished_at, id) < ($2, $3) AND first_version <= $4
         ORDER BY finished_at DESC, id DESC LIMIT $5",
    ));
    let query = query.bind(key.bytes()).bind(time).bind(id).bind(i64::from(version));
    let rows = query.bind(limit as i64 + 1).fetch_all(pool).await?;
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
    db: &mut AnyConnection,
    key: KeyHash,
    query: FeedQuery,
    version: u32,
) -> Outcome<Changes> {
    let player = sqlx::query(PLAYER).bind(key.bytes()).fetch_optional(&mut *db).await?;
    let epoch = player.as_ref().map(|player| player.try_get("epoch")).transpose()?;
    if let Err(refusal) = check_epoch(db, key, query.epoch, epoch).await? {
        return Ok(Err(refusal));
    }
    let mut changes = Changes { epoch, ..Changes::default() };
    for (index, &former) in query.former.iter().enumerate() {
        if epoch.is_none() || KeyHash::of(former).player(db).await? != epoch {
            changes.unmerged.push(index);
        }
    }
    let Some((player, epoch)) = player.zip(epoch) else { return Ok(Ok(changes)) };
    if let Err(refusal) = check_anchor(db, epoch, query.anchor).await? {
        return Ok(Err(refusal));
    }

    let feed_end: i64 = player.try_get("feed_end")?;
    let step = sqlx::query(concat!(
        "SELECT id, place, stamp, ",
        record_columns!(),
        " FROM games WHERE player = $1 AND place > $2 AND place <= $3 ORDER BY place LIMIT $4",
    ));
    let step = step.bind(epoch).bind(query.after).bind(feed_end).bind(BATCH as i64);
    let rows = step.fetch_all(db).await?;
    for found in &rows {
        match row::record(found)? {
            Some(record) if record.first_version() > version => {}
            Some(record) => changes.games.push(record),
            None => changes.deleted.push(row::id(found)?),
        }
    }
    let last = rows.last().map(row::anchor).transpose()?;
    changes.place = last.filter(|_| rows.len() == BATCH).map_or(feed_end, |last| last.place);
    changes.more = changes.place < feed_end;
    changes.anchor = last.or(query.anchor);
    changes.opponent = opponent_of(&player, version)?;
    Ok(Ok(changes))
}
