//! Read-only queries on a player's games and change feed. Each query sees only that player's rows.

use sqlx::AnyConnection;

use super::{
    DbResult,
    caller::{KeyHash, check_anchor, check_epoch},
    game_row::{self, game_columns, record_columns},
    player::PlayerRow,
    progress,
};
use crate::model::{
    protocol::{Changes, ErrorCode, FeedQuery, GamePage, MAX_BATCH},
    record::GameId,
};

/// Returns a page of games, newest first. The cursor is the previous page's last finish time and
/// id, so a late page costs no more than the first.
pub async fn list_games(
    db: &mut AnyConnection,
    player: Option<PlayerRow>,
    cursor: Option<&str>,
    limit: usize,
) -> DbResult<GamePage> {
    let Some((time, id)) = cursor.map_or(Some((i64::MAX, String::new())), parse_cursor) else {
        return Ok(Err(ErrorCode::BadRequest.error("`cursor` is not one that `list_games` gave")));
    };
    let query = sqlx::query(concat!(
        "SELECT id, ",
        record_columns!(),
        " FROM games
         WHERE player = $1 AND finished_at IS NOT NULL AND (finished_at, id) < ($2, $3)
         ORDER BY finished_at DESC, id DESC LIMIT $4",
    ));
    let query = query.bind(player.map(|player| player.epoch)).bind(time).bind(id);
    let rows = query.bind(limit as i64 + 1).fetch_all(db).await?;
    let records = rows.iter().take(limit).filter_map(|row| game_row::record(row).transpose());
    let games = records.collect::<Result<Vec<_>, _>>()?;
    let last = games.last().filter(|_| rows.len() > limit);
    let next_cursor = last.map(|last| format!("{}_{}", last.finished_at.millis(), last.id));
    Ok(Ok(GamePage { games, next_cursor }))
}

fn parse_cursor(cursor: &str) -> Option<(i64, String)> {
    let (time, id) = cursor.split_once('_')?;
    Some((time.parse().ok()?, id.parse::<GameId>().ok()?.to_string()))
}

/// Returns the next page of the change feed, after checking the caller's epoch and anchor.
pub async fn list_changes(
    db: &mut AnyConnection,
    key: KeyHash,
    player: Option<PlayerRow>,
    query: FeedQuery,
) -> DbResult<Changes> {
    let epoch = player.as_ref().map(|player| player.epoch);
    if let Err(error) = check_epoch(db, key, query.epoch, epoch).await? {
        return Ok(Err(error));
    }
    let mut changes = Changes { epoch, ..Changes::default() };
    for (index, former) in query.former.into_iter().map(KeyHash::of).enumerate() {
        if epoch.is_none() || former.find_player(db).await? != epoch {
            let has_ended = former.find_former_player(db).await?.is_some();
            if has_ended { &mut changes.ended } else { &mut changes.unmerged }.push(index);
        }
    }
    let Some(PlayerRow { epoch, feed_end, opponent, .. }) = player else { return Ok(Ok(changes)) };
    if let Err(error) = check_anchor(db, epoch, query.anchor).await? {
        return Ok(Err(error));
    }

    if let Some(seen_stamp) = query.progress {
        changes.progress =
            progress::changes_since(db, epoch, seen_stamp, query.progress_delta).await?;
    }

    let page = sqlx::query(concat!(
        "SELECT id, place, stamp, ",
        record_columns!(),
        " FROM games WHERE player = $1 AND place > $2 AND place <= $3 ORDER BY place LIMIT $4",
    ));
    let page = page.bind(epoch).bind(query.after).bind(feed_end).bind(MAX_BATCH as i64);
    let rows = page.fetch_all(db).await?;
    for row in &rows {
        match game_row::record(row)? {
            Some(record) => changes.games.push(record),
            None => changes.deleted.push(game_row::id(row)?),
        }
    }
    let last = rows.last().map(game_row::anchor).transpose()?;
    changes.place = last.filter(|_| rows.len() == MAX_BATCH).map_or(feed_end, |last| last.place);
    changes.more = changes.place < feed_end;
    changes.anchor = last.or(query.anchor);
    changes.opponent = opponent;
    Ok(Ok(changes))
}
