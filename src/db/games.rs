//! Writes a player's rows in the `games` table.
//!
//! Each addition or deletion takes the next place in the player's change feed. A deleted game keeps
//! its row as a tombstone.

use sqlx::{AnyConnection, any::AnyRow};

use super::{
    DbResult,
    game_row::{self, game_columns, record_columns},
    player::PlayerRow,
};
use crate::model::{
    protocol::{Anchor, ErrorCode},
    record::{Ending, GameId, Record, Timestamp, result_name},
};

/// The SQL that inserts a record. `$conflict` is the action to take if the id already has a row.
macro_rules! insert_game {
    ($conflict:literal) => {
        concat!(
            "INSERT INTO games (player, id, place, stamp, ",
            record_columns!(),
            ") VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
             ON CONFLICT (player, id) DO ",
            $conflict
        )
    };
}

impl PlayerRow {
    /// Adds a game. If the same game is already stored, keeps the more complete record.
    pub async fn add_game(
        &mut self,
        db: &mut AnyConnection,
        record: Record,
        max_games: i64,
    ) -> DbResult<()> {
        let has_capacity = self.game_count < max_games && self.can_add_id(max_games);
        if has_capacity && self.write_game(db, insert_game!("NOTHING"), record).await? {
            self.game_count += 1;
            return Ok(Ok(()));
        }
        let Some(row) = self.find_game(db, record.id).await? else {
            let max_ids = 2 * max_games;
            let message = if self.game_count < max_games {
                format!("the limit for one player is {max_ids} games, deleted ones included")
            } else {
                format!("the limit for one player is {max_games} games")
            };
            return Ok(Err(ErrorCode::TooManyGames.error(message)));
        };
        let Some(stored) = game_row::record(&row)? else {
            return Ok(Err(ErrorCode::GameDeleted.error("this game has been deleted")));
        };
        let Some(fuller) = stored.more_complete(record) else {
            return Ok(Err(ErrorCode::Conflict.error("a different game already has this id")));
        };
        if fuller != stored {
            let update = insert_game!(
                "UPDATE SET place = excluded.place, stamp = excluded.stamp,
                 earlier_stamp = games.stamp, venue = excluded.venue, side = excluded.side,
                 friend = excluded.friend, first_color = excluded.first_color, ending = excluded.ending"
            );
            self.write_game(db, update, fuller).await?;
        }
        Ok(Ok(()))
    }

    /// Replaces a game with a tombstone. An unknown id gets a tombstone too, if the limit allows,
    /// because another device may have that game.
    pub async fn delete_game(
        &mut self,
        db: &mut AnyConnection,
        id: GameId,
        max_games: i64,
    ) -> sqlx::Result<()> {
        match self.find_game(db, id).await? {
            Some(row) if game_row::record(&row)?.is_some() => self.game_count -= 1,
            None if self.can_add_id(max_games) => {}
            _ => return Ok(()),
        }
        self.advance_feed(id);
        self.deleted_count += 1;
        let query = sqlx::query(
            "INSERT INTO games (player, id, place, stamp) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player, id) DO UPDATE SET
                 place = excluded.place, stamp = excluded.stamp, earlier_stamp = games.stamp,
                 moves = NULL, red = NULL, yellow = NULL, started_at = NULL, finished_at = NULL, assisted = NULL,
                 set_up = NULL, ending = NULL, result = NULL, venue = NULL, side = NULL, friend = NULL,
                 first_color = NULL",
        );
        let query = query.bind(self.epoch).bind(id.to_string()).bind(self.feed_end);
        query.bind(self.stamp).execute(db).await.map(drop)
    }

    /// The last change in the feed, from any device. Every acknowledged change is at or before it.
    pub async fn anchor(&self, db: &mut AnyConnection) -> sqlx::Result<Option<Anchor>> {
        if let Some(id) = self.last_changed {
            return Ok(Some(Anchor { id, place: self.feed_end, stamp: Some(self.stamp) }));
        }
        let sql =
            "SELECT id, place, stamp FROM games WHERE player = $1 ORDER BY place DESC LIMIT 1";
        let row = sqlx::query(sql).bind(self.epoch).fetch_optional(db).await?;
        row.as_ref().map(game_row::anchor).transpose()
    }

    /// Deleting a game makes room for another but leaves a tombstone, so ids have a limit too.
    fn can_add_id(&self, max_games: i64) -> bool {
        self.id_count() < 2 * max_games
    }

    fn advance_feed(&mut self, id: GameId) {
        self.feed_end += 1;
        self.last_changed = Some(id);
    }

    /// Runs an [`insert_game!`] statement. Returns whether it changed a row.
    async fn write_game(
        &mut self,
        db: &mut AnyConnection,
        statement: &'static str,
        record: Record,
    ) -> sqlx::Result<bool> {
        let (venue, side) = record.explicit_venue_and_side();
        let query = sqlx::query(statement)
            .bind(self.epoch)
            .bind(record.id.to_string())
            .bind(self.feed_end + 1)
            .bind(self.stamp)
            .bind(record.moves.to_string())
            .bind(record.red.name())
            .bind(record.yellow.name())
            .bind(record.started_at.map(Timestamp::millis))
            .bind(record.finished_at.millis())
            .bind(i64::from(record.assisted))
            .bind(i64::from(record.set_up))
            .bind(record.ending().map(Ending::name))
            .bind(record.ending().map(|_| result_name(record.outcome())))
            .bind(venue)
            .bind(side)
            .bind(record.friend().map(|name| name.to_string()))
            .bind((!record.palette.is_red_first()).then(|| record.palette.first_color().name()));
        let has_changed = query.execute(db).await?.rows_affected() == 1;
        if has_changed {
            self.advance_feed(record.id);
        }
        Ok(has_changed)
    }

    /// The row with this id, which may be a tombstone.
    pub async fn find_game(
        &self,
        db: &mut AnyConnection,
        id: GameId,
    ) -> sqlx::Result<Option<AnyRow>> {
        let query =
            concat!("SELECT id, ", record_columns!(), " FROM games WHERE player = $1 AND id = $2");
        sqlx::query(query).bind(self.epoch).bind(id.to_string()).fetch_optional(db).await
    }
}
