//! A player on the way out: merged into another, or erased.
//!
//! A long history goes a piece at a time, so that other players' writes get their turn. Until the last piece,
//! any call on either player first finishes the departure. So nobody sees half of one, and a crash leaves
//! nothing that the next call cannot take up.

use sqlx::AnyConnection;

use super::{cleanup, merge, player::Player, progress, seats};
use crate::model::protocol::Epoch;

const SMALLEST_PIECE: i64 = 1000;
/// Each piece rewrites most pages of the player's indexes. With no more pieces than this, the cost is linear.
const MOST_PIECES: i64 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Departure {
    pub source: Epoch,
    pub target: Option<Epoch>,
    place_offset: i64,
    piece: i64,
}

impl Departure {
    /// Does the first piece, and gives what is left to do, if anything.
    pub async fn begin(
        db: &mut AnyConnection,
        source: &Player,
        target: Option<&mut Player>,
    ) -> sqlx::Result<Option<Self>> {
        let batch_size = SMALLEST_PIECE.max(source.id_count() / MOST_PIECES + 1);
        let mut removal =
            Self { source: source.epoch, target: None, place_offset: 0, piece: batch_size };
        if let Some(target) = target {
            (removal.target, removal.place_offset) = (Some(target.epoch), target.feed_end);
            target.feed_end += source.feed_end;
            target.save(db, None).await?;
        }
        let insert = sqlx::query(
            "INSERT INTO departures (source, target, place_offset, piece) VALUES ($1, $2, $3, $4)",
        );
        let insert = insert.bind(removal.source).bind(removal.target).bind(removal.place_offset);
        insert.bind(batch_size).execute(&mut *db).await?;
        removal.advance(db).await
    }

    pub async fn of(db: &mut AnyConnection, source: Epoch) -> sqlx::Result<Option<Self>> {
        let query =
            sqlx::query_as("SELECT target, place_offset, piece FROM departures WHERE source = $1");
        let found = query.bind(source).fetch_optional(db).await?;
        Ok(found.map(|(target, place_offset, batch_size)| Self {
            source,
            target,
            place_offset,
            piece: batch_size,
        }))
    }

    /// Does the next piece, and gives what is left to do, if anything.
    pub async fn advance(self, db: &mut AnyConnection) -> sqlx::Result<Option<Self>> {
        // Another call may have finished it.
        let Some(source) = Player::with_epoch(db, self.source).await? else { return Ok(None) };
        let query = sqlx::query_scalar(
            "SELECT COALESCE(MAX(id), '') FROM (SELECT id FROM games WHERE player = $1 ORDER BY id LIMIT $2) AS piece",
        );
        let last_id: String = query.bind(self.source).bind(self.piece).fetch_one(&mut *db).await?;
        if let Some(target) = self.target {
            merge::copy_games(db, target, self.source, &last_id, self.place_offset).await?;
        }
        let delete = sqlx::query("DELETE FROM games WHERE player = $1 AND id <= $2");
        let deleted =
            delete.bind(self.source).bind(last_id).execute(&mut *db).await?.rows_affected();
        if deleted == self.piece as u64 {
            return Ok(Some(self));
        }
        if let Some(target) = self.target {
            progress::pass_on(db, target, self.source).await?;
            merge::pass_on_keys(db, target, self.source).await?;
        } else {
            cleanup::note_erasure(db).await?;
        }
        seats::pass_on(db, self.target, self.source).await?;
        source.erase(db).await.map(|()| None)
    }
}
