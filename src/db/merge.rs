//! Merges one player (the source) into another (the target), when two devices are linked.
//!
//! The source's games move to the target, and the source's key becomes an *alias* for the target.
//! So every device with either key reaches the same data, and no copy is left behind that an
//! erasure would miss.

use sqlx::AnyConnection;

use super::{
    DbResult,
    caller::KeyHash,
    game_row::{self, game_columns, record_columns},
    player::PlayerRow,
    progress,
};
use crate::model::protocol::{Epoch, ErrorCode, MAX_LINKED_KEYS, MAX_PROGRESS_ENTRIES};

/// Used while copying, because the limit has already been checked for the whole merge.
const NO_LIMIT: i64 = u32::MAX as i64;

/// Rejects a merge whose result would exceed a per-player limit.
pub async fn check_limits(
    db: &mut AnyConnection,
    target: &PlayerRow,
    source: Option<&PlayerRow>,
    max_games: i64,
) -> DbResult<()> {
    let sql = "SELECT COUNT(*) FROM aliases WHERE player IN ($1, $2) AND has_ended = 0";
    let query = sqlx::query_scalar(sql).bind(target.epoch).bind(source.map(|source| source.epoch));
    let aliases: i64 = query.fetch_one(&mut *db).await?;
    let fits = |(games, ids)| {
        target.game_count + games <= max_games && target.id_count() + ids <= 2 * max_games
    };
    let games_fit = match source {
        Some(source) if !fits((source.game_count, source.id_count())) => {
            fits(count_added(db, target.epoch, source.epoch).await?)
        }
        _ => true,
    };
    let entries = progress::count(db, target.epoch, source.unwrap_or(target).epoch).await?;
    if games_fit && entries <= MAX_PROGRESS_ENTRIES && aliases < MAX_LINKED_KEYS as i64 {
        return Ok(Ok(()));
    }
    Ok(Err(ErrorCode::TooManyGames.error(format!(
        "the limit for one player is {max_games} games, {MAX_PROGRESS_ENTRIES} pieces of progress and {MAX_LINKED_KEYS} linked keys"
))))
}

/// How many games, and how many ids (games and tombstones), the merge would add to the target.
async fn count_added(
    db: &mut AnyConnection,
    target: Epoch,
    source: Epoch,
) -> sqlx::Result<(i64, i64)> {
    let query = sqlx::query_as(concat!(
        "SELECT COUNT(*) FILTER (WHERE is_new AND is_game) - COUNT(*) FILTER (WHERE deletes),
                COUNT(*) FILTER (WHERE is_new)
         FROM (SELECT theirs.moves IS NOT NULL AS is_game,
                      theirs.moves IS NULL AND ours.moves IS NOT NULL AS deletes,
                      ours.id IS NULL OR ours.side <> theirs.side
                          OR (ours.moves IS NOT NULL AND theirs.moves IS NOT NULL AND (",
        game_columns!("ours."),
        ") IS DISTINCT FROM (",
        game_columns!("theirs."),
        ")) AS is_new
               FROM games AS theirs LEFT JOIN games AS ours ON ours.player = $1 AND ours.id = theirs.id
               WHERE theirs.player = $2) AS pairs",
    ));
    query.bind(target).bind(source).fetch_one(db).await
}

/// Makes a key that has no player an alias for the target. A revoked key stays revoked.
pub async fn add_alias(db: &mut AnyConnection, target: Epoch, key: KeyHash) -> sqlx::Result<()> {
    let sql = "INSERT INTO aliases (key_hash, player, epoch) VALUES ($1, $2, NULL) \
               ON CONFLICT (key_hash) DO NOTHING";
    sqlx::query(sql).bind(key.bytes()).bind(target).execute(db).await.map(drop)
}

/// Copies the source's games and tombstones to the target, up to and including `last_id`.
pub async fn copy_games(
    db: &mut AnyConnection,
    target: Epoch,
    source: Epoch,
    last_id: &str,
    place_offset: i64,
) -> sqlx::Result<()> {
    let mut target = PlayerRow::find_by_epoch(db, target).await?.ok_or(sqlx::Error::RowNotFound)?;
    let differing = sqlx::query(concat!(
        "SELECT id, ",
        record_columns!(),
        " FROM games AS theirs WHERE player = $2 AND id <= $3
           AND (SELECT moves IS NOT NULL AND (",
        record_columns!(),
        ") IS DISTINCT FROM (",
        record_columns!("theirs."),
        ") FROM games WHERE player = $1 AND id = theirs.id) ORDER BY id",
    ));
    let differing =
        differing.bind(target.epoch).bind(source).bind(last_id).fetch_all(&mut *db).await?;

    for (deleted, count) in [(0, &mut target.game_count), (1, &mut target.deleted_count)] {
        let copy = sqlx::query(concat!(
            "INSERT INTO games (player, id, place, stamp, ",
            record_columns!(),
            ") SELECT $1, id, place + $4, $5, ",
            record_columns!(),
            " FROM games WHERE player = $2 AND id <= $3 AND (moves IS NULL) = ($6 = 1)
              ON CONFLICT (player, id) DO NOTHING",
        ));
        let copy = copy.bind(target.epoch).bind(source).bind(last_id).bind(place_offset);
        let copied = copy.bind(target.stamp).bind::<i64>(deleted).execute(&mut *db).await?;
        *count += copied.rows_affected() as i64;
    }

    for row in differing {
        let Some(record) = game_row::record(&row)? else {
            target.delete_game(db, game_row::id(&row)?, NO_LIMIT).await?;
            continue;
        };
        if target.add_game(db, record, NO_LIMIT).await?.is_err() {
            // A second rejection means that the new id was deleted, and that deletion stands.
            let _ = target.add_game(db, record.with_fallback_id(), NO_LIMIT).await?;
        }
    }
    target.save(db, None).await
}

/// Moves the source's keys and tokens to the target. Also copies the chosen opponent, if the target
/// has none.
pub async fn transfer_keys(
    db: &mut AnyConnection,
    target: Epoch,
    source: Epoch,
) -> sqlx::Result<()> {
    for statement in [
        "UPDATE players SET opponent = COALESCE(opponent, (SELECT opponent FROM players WHERE epoch = $2)) WHERE epoch = $1",
        "UPDATE aliases SET player = $1 WHERE player = $2",
        "UPDATE tokens SET player = $1 WHERE player = $2",
        "INSERT INTO aliases (key_hash, player, epoch) SELECT key_hash, $1, epoch FROM players WHERE epoch = $2",
    ] {
        sqlx::query(statement).bind(target).bind(source).execute(&mut *db).await?;
    }
    Ok(())
}
