//! Locks a player from inside a room's or a tournament's write job.

use sqlx::AnyConnection;

use super::{
    job_result::JobResult,
    player::{PlayerRow, today},
};
use crate::model::protocol::Epoch;

/// Locks a player until the commit, and records a visit if `is_visiting`. If the player is gone or
/// is part of a pending removal, the inner error is the result that makes the job retry.
pub async fn lock_player(
    db: &mut AnyConnection,
    epoch: Epoch,
    is_visiting: bool,
) -> sqlx::Result<Result<PlayerRow, JobResult>> {
    let lock = sqlx::query("UPDATE players SET seen_on = COALESCE($1, seen_on) WHERE epoch = $2");
    lock.bind(is_visiting.then(today)).bind(epoch).execute(&mut *db).await?;
    let player = PlayerRow::find_by_epoch(db, epoch).await?;
    match player.as_ref().and_then(|player| player.removal_source) {
        Some(source) => JobResult::retry_after_removal(db, source).await.map(Err),
        None => Ok(player.ok_or(JobResult::RETRY)),
    }
}
