//! Updates a player's seats in rooms when the player is merged or erased.

use sqlx::AnyConnection;

use crate::model::protocol::Epoch;

/// Gives the source's seats to the target of a merge. With no target, it empties the seats, and
/// deletes the rooms that have no other player.
pub async fn transfer(
    db: &mut AnyConnection,
    target: Option<Epoch>,
    source: Epoch,
) -> sqlx::Result<()> {
    if target.is_none() {
        let delete = "DELETE FROM rooms WHERE (red = $1 OR yellow = $1) AND COALESCE(red, $1) = COALESCE(yellow, $1)";
        sqlx::query(delete).bind(source).execute(&mut *db).await?;
    }
    for statement in [
        "UPDATE rooms SET revision = revision + 1, red = $1, red_name = CASE WHEN $1 IS NOT NULL THEN red_name END
         WHERE red = $2",
        "UPDATE rooms SET revision = revision + 1, yellow = $1, yellow_name = CASE WHEN $1 IS NOT NULL THEN yellow_name END
         WHERE yellow = $2",
    ] {
        sqlx::query(statement).bind(target).bind(source).execute(&mut *db).await?;
    }
    Ok(())
}
