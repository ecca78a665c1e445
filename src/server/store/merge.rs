//! Linking two players who both have devices already.
//!
//! The first player's games move to the second, and their key becomes an *alias* of the second's.
//! So every device that holds either key follows, and no copy is left behind to escape deletion.

use sqlx::AnyConnection;

use super::{Outcome, write::Player};
use crate::api::Code;

/// Makes `former_key` a key of `target`. `source` is the player whom it named, if any.
pub async fn merge(
    db: &mut AnyConnection,
    target: &mut Player,
    former_key: &[u8],
    source: Option<Player>,
    max_games: i64,
) -> Outcome<()> {
    let aliases = sqlx::query_scalar("SELECT COUNT(*) FROM aliases WHERE player IN ($1, $2)");
    let aliases: i64 = aliases
        .bind(target.epoch)
        .bind(source.as_ref().map(|source| source.epoch))
        .fetch_one(&mut *db)
        .await?;
    let (games, deleted) =
        source.as_ref().map_or((0, 0), |source| (source.game_count, source.deleted_count));
    let (games, deleted) = (games + target.game_count, deleted + target.deleted_count);
    if games > max_games || games + deleted > 2 * max_games || aliases >= MOST_ALIASES {
        let limit =
            format!("the limit for one player is {max_games} games and {MOST_ALIASES} linked keys");
        return Ok(Err(Code::TooManyGames.because(limit)));
    }
    let Some(source) = source else {
        let alias = sqlx::query(
            "INSERT INTO aliases (key_hash, player) VALUES ($1, $2) ON CONFLICT (key_hash) DO NOTHING",
        );
        return alias.bind(former_key).bind(target.epoch).execute(db).await.map(|_| Ok(()));
    };

    for statement in [
        "INSERT INTO games (player, id, place, moves, red, yellow, started_at, finished_at, assisted, set_up)
         SELECT $1, id, place + (SELECT feed_end FROM players WHERE epoch = $1), moves, red, yellow, started_at, finished_at, assisted, set_up
         FROM games WHERE player = $2 ON CONFLICT (player, id) DO NOTHING",
        "UPDATE players SET opponent = COALESCE(opponent, (SELECT opponent FROM players WHERE epoch = $2)) WHERE epoch = $1",
        "UPDATE aliases SET player = $1 WHERE player = $2",
        "INSERT INTO aliases (key_hash, player) SELECT key_hash, $1 FROM players WHERE epoch = $2",
        "DELETE FROM players WHERE epoch = $2 AND epoch <> $1",
    ] {
        sqlx::query(statement).bind(target.epoch).bind(source.epoch).execute(&mut *db).await?;
    }
    let counts =
        sqlx::query_as("SELECT COUNT(moves), COUNT(*) - COUNT(moves) FROM games WHERE player = $1");
    (target.game_count, target.deleted_count) =
        counts.bind(target.epoch).fetch_one(&mut *db).await?;
    target.feed_end += source.feed_end;
    target.save_counts(db).await.map(Ok)
}

const MOST_ALIASES: i64 = 100;
