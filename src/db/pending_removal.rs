//! Removes a player in batches, for a merge into another player or for an erasure.
//!
//! A long history is moved or deleted one batch per transaction, so that other players' writes can
//! run in between. Until the last batch is done, any call on either player finishes the removal
//! first. So nobody sees a partial removal, and after a crash the next call resumes it.

use sqlx::AnyConnection;

use super::{cleanup, merge, player::PlayerRow, progress, seats};
use crate::model::protocol::Epoch;

const MIN_BATCH_SIZE: i64 = 1000;
/// Each batch rewrites most pages of the player's indexes, so capping the number of batches keeps
/// the total cost linear.
const MAX_BATCHES: i64 = 16;

/// A merge or erasure in progress: a row of the `departures` table.
#[derive(Clone, Copy)]
pub struct PendingRemoval {
    /// The player being removed.
    pub source: Epoch,
    /// The player who receives the data, or `None` for an erasure.
    pub target: Option<Epoch>,
    /// Added to a game's place in the source's feed to give its place in the target's feed.
    place_offset: i64,
    batch_size: i64,
}

impl PendingRemoval {
    /// Starts a removal and runs its first batch. Returns the removal if it is unfinished.
    pub async fn begin(
        db: &mut AnyConnection,
        source: &PlayerRow,
        target: Option<&mut PlayerRow>,
    ) -> sqlx::Result<Option<Self>> {
        let batch_size = MIN_BATCH_SIZE.max(source.id_count() / MAX_BATCHES + 1);
        let mut removal = Self { source: source.epoch, target: None, place_offset: 0, batch_size };
        if let Some(target) = target {
            (removal.target, removal.place_offset) = (Some(target.epoch), target.feed_end);
            target.feed_end += source.feed_end;
            target.save(db, None).await?;
        }
        let sql =
            "INSERT INTO departures (source, target, place_offset, piece) VALUES ($1, $2, $3, $4)";
        let insert = sqlx::query(sql).bind(removal.source).bind(removal.target);
        insert.bind(removal.place_offset).bind(batch_size).execute(&mut *db).await?;
        removal.advance(db).await
    }

    pub async fn find(db: &mut AnyConnection, source: Epoch) -> sqlx::Result<Option<Self>> {
        let sql = "SELECT target, place_offset, piece FROM departures WHERE source = $1";
        let found = sqlx::query_as(sql).bind(source).fetch_optional(db).await?;
        let Some((target, place_offset, batch_size)) = found else { return Ok(None) };
        Ok(Some(Self { source, target, place_offset, batch_size }))
    }

    /// Runs the next batch. Returns the removal if it is still unfinished.
    pub async fn advance(self, db: &mut AnyConnection) -> sqlx::Result<Option<Self>> {
        // Another call may have finished the removal.
        let Some(source) = PlayerRow::find_by_epoch(db, self.source).await? else {
            return Ok(None);
        };
        let sql = "SELECT COALESCE(MAX(id), '') \
                   FROM (SELECT id FROM games WHERE player = $1 ORDER BY id LIMIT $2) AS piece";
        let query = sqlx::query_scalar(sql).bind(self.source).bind(self.batch_size);
        let last_id: String = query.fetch_one(&mut *db).await?;
        if let Some(target) = self.target {
            merge::copy_games(db, target, self.source, &last_id, self.place_offset).await?;
        }
        let delete = sqlx::query("DELETE FROM games WHERE player = $1 AND id <= $2");
        let deleted = delete.bind(self.source).bind(last_id).execute(&mut *db).await?;
        if deleted.rows_affected() == self.batch_size as u64 {
            return Ok(Some(self));
        }
        if let Some(target) = self.target {
            progress::transfer(db, target, self.source).await?;
            merge::transfer_keys(db, target, self.source).await?;
        } else {
            cleanup::schedule_vacuum(db).await?;
        }
        seats::transfer(db, self.target, self.source).await?;
        source.erase(db).await.map(|()| None)
    }
}
