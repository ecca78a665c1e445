//! Linking two players who both have devices already.
//!
//! The source's games move to the target, and the source's key becomes an *alias* of the target's.
//! So every device that holds either key follows, and no copy is left behind to escape deletion.

use sqlx::AnyConnection;

use super::{
    Outcome,
    caller::KeyHash,
    player::Player,
    row::{self, record_columns},
};
use crate::{
    protocol::{Code, MOST_LINKED_KEYS},
    record::{GameId, Record},
};

/// The limit has been checked for the merge as a whole.
const NO_LIMIT: i64 = u32::MAX as i64;

/// Makes `former` a key of `target`. `source` is the player whom it named, if any.
pub async fn merge(
    db: &mut AnyConnection,
    target: &mut Player,
    former: KeyHash,
    source: Option<Player>,
    max_games: i64,
) -> Outcome<()> {
    let source_epoch = source.as_ref().map(|source| source.epoch);
    if source_epoch == Some(target.epoch) {
        return Ok(Ok(()));
    }
    let aliases = sqlx::query_scalar("SELECT COUNT(*) FROM aliases WHERE player IN ($1, $2)");
    let aliases: i64 = aliases.bind(target.epoch).bind(source_epoch).fetch_one(&mut *db).await?;
    let limit = || {
        Code::TooManyGames.because(format!(
            "the limit for one player is {max_games} games and {MOST_LINKED_KEYS} linked keys"
        ))
    };
    if aliases >= MOST_LINKED_KEYS as i64 {
        return Ok(Err(limit()));
    }
    let Some(source) = source else {
        let alias = sqlx::query(
            "INSERT INTO aliases (key_hash, player, epoch) VALUES ($1, $2, NULL) ON CONFLICT (key_hash) DO NOTHING",
        );
        return alias.bind(former.bytes()).bind(target.epoch).execute(db).await.map(|_| Ok(()));
    };

    let plan = Plan::of(db, target, &source).await?;
    let games = target.game_count + plan.new_games + plan.displaced - plan.deletions.len() as i64;
    let deleted = target.deleted_count + plan.new_deleted + plan.deletions.len() as i64;
    if games > max_games || games + deleted > 2 * max_games {
        return Ok(Err(limit()));
    }
    plan.carry_out(db, target, &source).await.map(Ok)
}

/// What the source has that the target lacks.
#[derive(Default)]
struct Plan {
    /// Under ids that the target does not have.
    new_games: i64,
    new_deleted: i64,
    /// Games of the target's that the source has deleted.
    deletions: Vec<GameId>,
    /// Games that say more than the target's copy, and different games under new ids.
    additions: Vec<Record>,
    /// How many of the additions are of the second kind.
    displaced: i64,
}

impl Plan {
    async fn of(db: &mut AnyConnection, target: &Player, source: &Player) -> sqlx::Result<Self> {
        let counts = sqlx::query_as(
            "SELECT COUNT(moves), COUNT(*) - COUNT(moves) FROM games AS theirs
             WHERE player = $2 AND NOT EXISTS (SELECT 1 FROM games WHERE player = $1 AND id = theirs.id)",
        );
        let (new_games, new_deleted) =
            counts.bind(target.epoch).bind(source.epoch).fetch_one(&mut *db).await?;
        let mut plan = Self { new_games, new_deleted, ..Self::default() };

        let differing = sqlx::query(concat!(
            "SELECT id, ",
            record_columns!(),
            " FROM games AS theirs WHERE player = $2
               AND EXISTS (SELECT 1 FROM games WHERE player = $1 AND id = theirs.id AND moves IS NOT NULL)
             EXCEPT SELECT id, ",
            record_columns!(),
            " FROM games WHERE player = $1 ORDER BY id",
        ));
        for found in differing.bind(target.epoch).bind(source.epoch).fetch_all(&mut *db).await? {
            let Some(theirs) = row::record(&found)? else {
                plan.deletions.push(row::id(&found)?);
                continue;
            };
            let ours = target.find(db, theirs.id).await?.ok_or(sqlx::Error::RowNotFound)?;
            let fuller = row::record(&ours)?.and_then(|ours| ours.fuller(theirs));
            plan.displaced += i64::from(fuller.is_none());
            plan.additions.push(fuller.unwrap_or(theirs.displaced()));
        }
        Ok(plan)
    }

    async fn carry_out(
        self,
        db: &mut AnyConnection,
        target: &mut Player,
        source: &Player,
    ) -> sqlx::Result<()> {
        let copy = sqlx::query(concat!(
            "INSERT INTO games (player, id, place, stamp, first_version, ",
            record_columns!(),
            ") SELECT $1, id, place + $3, $4, first_version, ",
            record_columns!(),
            " FROM games WHERE player = $2 ON CONFLICT (player, id) DO NOTHING",
        ));
        let copy = copy.bind(target.epoch).bind(source.epoch).bind(target.feed_end);
        copy.bind(target.stamp).execute(&mut *db).await?;
        target.feed_end += source.feed_end;
        target.game_count += self.new_games;
        target.deleted_count += self.new_deleted;

        for id in self.deletions {
            target.delete(db, id, NO_LIMIT).await?;
        }
        for record in self.additions {
            // A refusal means that the game's new id has been deleted, which is to stand.
            let _ = target.add(db, record, NO_LIMIT).await?;
        }
        for statement in [
            "UPDATE players SET opponent = COALESCE(opponent, (SELECT opponent FROM players WHERE epoch = $2)) WHERE epoch = $1",
            "UPDATE aliases SET player = $1 WHERE player = $2",
            "INSERT INTO aliases (key_hash, player, epoch) SELECT key_hash, $1, epoch FROM players WHERE epoch = $2",
        ] {
            sqlx::query(statement).bind(target.epoch).bind(source.epoch).execute(&mut *db).await?;
        }
        source.erase(db).await?;
        target.save(db, None).await
    }
}
