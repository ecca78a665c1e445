//! Updates a player's places in rooms and tournaments when the player is merged or erased.

use sqlx::AnyConnection;

use crate::model::protocol::Epoch;

/// Gives the source's places to the target of a merge. With no target, it empties them and deletes
/// the source's name.
pub async fn transfer(
    db: &mut AnyConnection,
    target: Option<Epoch>,
    source: Epoch,
) -> sqlx::Result<()> {
    let tournaments = "UPDATE tournaments SET revision = revision + 1
         WHERE id IN (SELECT tournament FROM entrants WHERE player = $1 UNION SELECT id FROM tournaments WHERE host = $1)";
    sqlx::query(tournaments).bind(source).execute(&mut *db).await?;
    if target.is_none() {
        for statement in [
            "DELETE FROM entrants WHERE player = $1",
            // Delete a hosted tournament that nobody else could start, or that has no players left.
            "DELETE FROM tournaments WHERE host = $1
                 AND (status = 'waiting' OR NOT EXISTS (SELECT 1 FROM entrants WHERE tournament = id))",
            // A tournament game in progress stays, because its round can't end without a result.
            "DELETE FROM rooms WHERE (red = $1 OR yellow = $1) AND COALESCE(red, $1) = COALESCE(yellow, $1)
                 AND (tournament IS NULL OR is_open = 0)",
        ] {
            sqlx::query(statement).bind(source).execute(&mut *db).await?;
        }
    }
    for statement in [
        "UPDATE tournaments SET host = $1 WHERE host = $2",
        "UPDATE entrants SET player = $1 WHERE player = $2",
        "UPDATE rooms SET revision = revision + 1, red = $1, red_name = CASE WHEN $1 IS NOT NULL THEN red_name END
         WHERE red = $2",
        "UPDATE rooms SET revision = revision + 1, yellow = $1, yellow_name = CASE WHEN $1 IS NOT NULL THEN yellow_name END
         WHERE yellow = $2",
    ] {
        sqlx::query(statement).bind(target).bind(source).execute(&mut *db).await?;
    }
    Ok(())
}
