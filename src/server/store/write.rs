//! Every change to the database.
//!
//! Each begins by locking the player's row. That puts one player's changes in one order, on any number
//! of servers, so the feed never shows a place while an earlier one is still uncommitted.

use std::hash::{BuildHasher, RandomState};

use sqlx::{AnyConnection, any::AnyRow};

use super::{Outcome, check_epoch, merge::merge, row};
use crate::{
    api::{Anchor, Code, Epoch, Receipt},
    engine::Seat,
    record::{GameId, Record, Timestamp},
};

pub enum Write {
    Games {
        add: Vec<Record>,
        delete: Vec<GameId>,
    },
    Opponent(Seat),
    /// Takes over the player whose key has this hash.
    Merge(Vec<u8>),
    Erase,
}

pub struct Job {
    pub key_hash: Vec<u8>,
    pub epoch: Option<Epoch>,
    pub write: Write,
    pub max_games: i64,
}

impl Job {
    /// Runs inside the caller's transaction.
    pub async fn run(self, db: &mut AnyConnection) -> Outcome<Receipt> {
        let source = match &self.write {
            Write::Merge(former_key) => Player::lock(db, former_key, false).await?,
            _ => None,
        };
        let brings_data = match &self.write {
            Write::Games { add, .. } => !add.is_empty(),
            Write::Opponent(_) => true,
            Write::Merge(_) => source.is_some(),
            Write::Erase => false,
        };
        let player = Player::lock(db, &self.key_hash, brings_data && self.epoch.is_none()).await?;
        if let Err(refusal) =
            check_epoch(self.epoch, player.as_ref().map(|player| (player.epoch, player.by_alias)))
        {
            return Ok(Err(refusal));
        }
        let Some(mut player) = player else {
            return Ok(Ok(Receipt::default()));
        };

        let (before, mut refused) = (player.feed_end, Vec::new());
        match self.write {
            Write::Games { add, delete } => {
                for record in add {
                    refused.extend(
                        player
                            .add(db, &record, self.max_games)
                            .await?
                            .err()
                            .map(|why| (record.id, why)),
                    );
                }
                for id in delete {
                    player.delete(db, id, self.max_games).await?;
                }
                player.save_counts(db).await?;
            }
            Write::Opponent(seat) => {
                let query = sqlx::query("UPDATE players SET opponent = $1 WHERE epoch = $2");
                query.bind(seat.name()).bind(player.epoch).execute(db).await?;
            }
            Write::Merge(_)
                if source.as_ref().is_some_and(|source| source.epoch == player.epoch) => {}
            Write::Merge(former_key) => {
                if let Err(refusal) =
                    merge(db, &mut player, &former_key, source, self.max_games).await?
                {
                    return Ok(Err(refusal));
                }
            }
            Write::Erase => {
                sqlx::query("DELETE FROM players WHERE epoch = $1")
                    .bind(player.epoch)
                    .execute(db)
                    .await?;
            }
        }
        Ok(Ok(Receipt {
            epoch: Some(player.epoch),
            refused,
            before,
            after: player.feed_end,
            anchor: player.anchor,
        }))
    }
}

pub struct Player {
    pub epoch: Epoch,
    pub feed_end: i64,
    pub game_count: i64,
    pub deleted_count: i64,
    /// Whether the key by which it was found is an alias.
    by_alias: bool,
    /// The last row that this write has changed.
    anchor: Option<Anchor>,
}

impl Player {
    async fn lock(
        db: &mut AnyConnection,
        key_hash: &[u8],
        create: bool,
    ) -> sqlx::Result<Option<Self>> {
        let touch = "UPDATE players SET feed_end = feed_end
                     WHERE epoch = (SELECT player FROM player_keys WHERE key_hash = $1 LIMIT 1)
                     RETURNING epoch, feed_end, game_count, deleted_count, key_hash";
        let mut found: Option<(_, _, _, _, Vec<u8>)> =
            sqlx::query_as(touch).bind(key_hash).fetch_all(&mut *db).await?.pop();
        if found.is_none() && create {
            // 53 bits, so that JavaScript callers can hold it.
            let epoch = (RandomState::new().hash_one(key_hash) >> 11) as i64;
            let upsert = "INSERT INTO players (key_hash, epoch) VALUES ($1, $2)
                          ON CONFLICT (key_hash) DO UPDATE SET feed_end = players.feed_end
                          RETURNING epoch, feed_end, game_count, deleted_count, key_hash";
            found = sqlx::query_as(upsert).bind(key_hash).bind(epoch).fetch_all(db).await?.pop();
        }
        Ok(found.map(|(epoch, feed_end, game_count, deleted_count, own)| Self {
            epoch,
            feed_end,
            game_count,
            deleted_count,
            by_alias: own != key_hash,
            anchor: None,
        }))
    }

    fn advance_feed(&mut self, id: GameId) {
        self.feed_end += 1;
        self.anchor = Some(Anchor { id, place: self.feed_end });
    }

    async fn add(
        &mut self,
        db: &mut AnyConnection,
        record: &Record,
        max_games: i64,
    ) -> Outcome<()> {
        // Deleting makes room, but not without end: each deleted game leaves its id behind.
        let has_room =
            self.game_count < max_games && self.game_count + self.deleted_count < 2 * max_games;
        if has_room && self.insert(db, record).await? {
            self.advance_feed(record.id);
            self.game_count += 1;
            return Ok(Ok(()));
        }
        Ok(match self.find(db, record.id).await?.as_ref().map(row::record).transpose()? {
            Some(Some(stored)) if stored == *record => Ok(()),
            Some(Some(_)) => Err(Code::Conflict.because("a different game already has this id")),
            Some(None) => Err(Code::GameDeleted.because("this game has been deleted")),
            None => Err(Code::TooManyGames
                .because(format!("the limit for one player is {max_games} games"))),
        })
    }

    async fn insert(&self, db: &mut AnyConnection, record: &Record) -> sqlx::Result<bool> {
        let query = sqlx::query(
            "INSERT INTO games (player, id, place, moves, red, yellow, started_at, finished_at, assisted, set_up)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (player, id) DO NOTHING",
        )
        .bind(self.epoch)
        .bind(record.id.to_string())
        .bind(self.feed_end + 1)
        .bind(record.moves.to_string())
        .bind(record.red.name())
        .bind(record.yellow.name())
        .bind(record.started_at.map(Timestamp::millis))
        .bind(record.finished_at.millis())
        .bind(i64::from(record.assisted))
        .bind(i64::from(record.set_up));
        Ok(query.execute(db).await?.rows_affected() == 1)
    }

    /// An id that was never uploaded is marked too, room allowing: another device may hold that game.
    async fn delete(
        &mut self,
        db: &mut AnyConnection,
        id: GameId,
        max_games: i64,
    ) -> sqlx::Result<()> {
        match self.find(db, id).await? {
            Some(found) if row::record(&found)?.is_some() => self.game_count -= 1,
            None if self.game_count + self.deleted_count < 2 * max_games => {}
            _ => return Ok(()),
        }
        self.advance_feed(id);
        self.deleted_count += 1;
        let query = sqlx::query(
            "INSERT INTO games (player, id, place) VALUES ($1, $2, $3)
             ON CONFLICT (player, id) DO UPDATE SET place = excluded.place,
                 moves = NULL, red = NULL, yellow = NULL, started_at = NULL, finished_at = NULL, assisted = NULL, set_up = NULL",
        );
        query.bind(self.epoch).bind(id.to_string()).bind(self.feed_end).execute(db).await.map(drop)
    }

    async fn find(&self, db: &mut AnyConnection, id: GameId) -> sqlx::Result<Option<AnyRow>> {
        let query = "SELECT id, moves, red, yellow, started_at, finished_at, assisted, set_up FROM games WHERE player = $1 AND id = $2";
        sqlx::query(query).bind(self.epoch).bind(id.to_string()).fetch_optional(db).await
    }

    pub async fn save_counts(&self, db: &mut AnyConnection) -> sqlx::Result<()> {
        let query = sqlx::query(
            "UPDATE players SET feed_end = $1, game_count = $2, deleted_count = $3 WHERE epoch = $4",
        );
        query
            .bind(self.feed_end)
            .bind(self.game_count)
            .bind(self.deleted_count)
            .bind(self.epoch)
            .execute(db)
            .await
            .map(drop)
    }
}
