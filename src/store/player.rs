//! One player's rows.

use std::{
    hash::{BuildHasher, RandomState},
    time::SystemTime,
};

use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{
    Outcome,
    caller::KeyHash,
    row::{self, game_columns, record_columns},
};
use crate::{
    engine::Seat,
    protocol::{Anchor, Code, Epoch},
    record::{Ending, GameId, Record, Timestamp, result_name},
};

#[derive(Default)]
pub struct Player {
    pub epoch: Epoch,
    pub feed_end: i64,
    pub game_count: i64,
    pub deleted_count: i64,
    pub opponent: Option<String>,
    pub seen_on: Option<i64>,
    /// The source of an unfinished merge or erasure that this player has a part in.
    pub departure: Option<Epoch>,
    /// Marks the rows that this write changes.
    pub stamp: i64,
    last_changed: Option<GameId>,
}

/// 53 bits, so that JavaScript callers can hold it.
pub fn random_number() -> i64 {
    (RandomState::new().hash_one(0) >> 11) as i64
}

/// In days since 1970.
pub fn today() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() / 86_400) as i64
}

/// Finds the player whose epoch is this SQL.
macro_rules! select {
    ($epoch:literal) => {
        concat!(
            "SELECT epoch, feed_end, game_count, deleted_count, opponent, seen_on,
                 (SELECT source FROM departures WHERE source = epoch OR target = epoch) AS departure
             FROM players WHERE epoch = ",
            $epoch
        )
    };
}

/// Writes a record's row. `$conflict` says what to do if its id has one already.
macro_rules! put {
    ($conflict:literal) => {
        concat!(
            "INSERT INTO games (player, id, place, stamp, first_version, ",
            record_columns!(),
            ") VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
             ON CONFLICT (player, id) DO ",
            $conflict
        )
    };
}

impl Player {
    pub async fn with_key(db: &mut AnyConnection, key: KeyHash) -> sqlx::Result<Option<Self>> {
        let query = select!("(SELECT player FROM player_keys WHERE key_hash = $1 LIMIT 1)");
        sqlx::query(query).bind(key.bytes()).fetch_optional(db).await?.map(Self::of).transpose()
    }

    pub async fn with_epoch(db: &mut AnyConnection, epoch: Epoch) -> sqlx::Result<Option<Self>> {
        sqlx::query(select!("$1")).bind(epoch).fetch_optional(db).await?.map(Self::of).transpose()
    }

    /// For a key that names nobody.
    pub async fn create(db: &mut AnyConnection, key: KeyHash) -> sqlx::Result<Self> {
        let (epoch, seen_on) = (random_number(), Some(today()));
        let query =
            sqlx::query("INSERT INTO players (key_hash, epoch, seen_on) VALUES ($1, $2, $3)");
        query.bind(key.bytes()).bind(epoch).bind(seen_on).execute(db).await?;
        Ok(Self { epoch, seen_on, stamp: random_number(), ..Self::default() })
    }

    fn of(row: AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            epoch: row.try_get("epoch")?,
            feed_end: row.try_get("feed_end")?,
            game_count: row.try_get("game_count")?,
            deleted_count: row.try_get("deleted_count")?,
            opponent: row.try_get("opponent")?,
            seen_on: row.try_get("seen_on")?,
            departure: row.try_get("departure")?,
            stamp: random_number(),
            last_changed: None,
        })
    }

    /// Games and deleted games together.
    pub fn id_count(&self) -> i64 {
        self.game_count + self.deleted_count
    }

    pub async fn note_visit(&self, db: &mut AnyConnection) -> sqlx::Result<()> {
        if self.seen_on != Some(today()) {
            let query = sqlx::query("UPDATE players SET seen_on = $1 WHERE epoch = $2");
            query.bind(today()).bind(self.epoch).execute(db).await?;
        }
        Ok(())
    }

    pub async fn replace_keys(&self, db: &mut AnyConnection, new: KeyHash) -> sqlx::Result<()> {
        for statement in [
            "INSERT INTO aliases (key_hash, player, epoch) SELECT key_hash, epoch, NULL FROM players WHERE epoch = $1",
            "UPDATE aliases SET has_ended = 1 WHERE player = $1 AND has_ended = 0",
        ] {
            sqlx::query(statement).bind(self.epoch).execute(&mut *db).await?;
        }
        let query = sqlx::query("UPDATE players SET key_hash = $1 WHERE epoch = $2");
        query.bind(new.bytes()).bind(self.epoch).execute(db).await.map(drop)
    }

    pub async fn add(
        &mut self,
        db: &mut AnyConnection,
        record: Record,
        max_games: i64,
    ) -> Outcome<()> {
        let has_room = self.game_count < max_games && self.has_room_for_an_id(max_games);
        if has_room && self.put(db, put!("NOTHING"), record).await? {
            self.game_count += 1;
            return Ok(Ok(()));
        }
        let refusal = match self.find(db, record.id).await?.as_ref().map(row::record).transpose()? {
            Some(Some(stored)) => match stored.fuller(record) {
                Some(fuller) if fuller == stored => return Ok(Ok(())),
                Some(fuller) => {
                    let complete = put!(
                        "UPDATE SET place = excluded.place, stamp = excluded.stamp,
                         earlier_stamp = games.stamp, venue = excluded.venue, side = excluded.side,
                         friend = excluded.friend, first_color = excluded.first_color"
                    );
                    return self.put(db, complete, fuller).await.map(|_| Ok(()));
                }
                None => Code::Conflict.because("a different game already has this id"),
            },
            Some(None) => Code::GameDeleted.because("this game has been deleted"),
            None if self.game_count < max_games => Code::TooManyGames.because(format!(
                "the limit for one player is {} games, deleted ones included",
                2 * max_games
            )),
            None => {
                Code::TooManyGames.because(format!("the limit for one player is {max_games} games"))
            }
        };
        Ok(Err(refusal))
    }

    /// An id that was never uploaded is marked too, room allowing: another device may hold that game.
    pub async fn delete(
        &mut self,
        db: &mut AnyConnection,
        id: GameId,
        max_games: i64,
    ) -> sqlx::Result<()> {
        match self.find(db, id).await? {
            Some(found) if row::record(&found)?.is_some() => self.game_count -= 1,
            None if self.has_room_for_an_id(max_games) => {}
            _ => return Ok(()),
        }
        self.advance_feed(id);
        self.deleted_count += 1;
        let query = sqlx::query(
            "INSERT INTO games (player, id, place, stamp) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player, id) DO UPDATE SET
                 place = excluded.place, stamp = excluded.stamp, earlier_stamp = games.stamp, first_version = 1,
                 moves = NULL, red = NULL, yellow = NULL, started_at = NULL, finished_at = NULL, assisted = NULL,
                 set_up = NULL, ending = NULL, result = NULL, venue = NULL, side = NULL, friend = NULL,
                 first_color = NULL",
        );
        let query = query.bind(self.epoch).bind(id.to_string()).bind(self.feed_end);
        query.bind(self.stamp).execute(db).await.map(drop)
    }

    /// Stores the counts and, if there is one, the opponent.
    pub async fn save(&self, db: &mut AnyConnection, opponent: Option<Seat>) -> sqlx::Result<()> {
        let query = sqlx::query(
            "UPDATE players SET feed_end = $1, game_count = $2, deleted_count = $3, opponent = COALESCE($4, opponent)
             WHERE epoch = $5",
        );
        let query = query.bind(self.feed_end).bind(self.game_count).bind(self.deleted_count);
        query.bind(opponent.map(Seat::name)).bind(self.epoch).execute(db).await.map(drop)
    }

    pub async fn erase(&self, db: &mut AnyConnection) -> sqlx::Result<()> {
        let query = sqlx::query("DELETE FROM players WHERE epoch = $1");
        query.bind(self.epoch).execute(db).await.map(drop)
    }

    /// The feed's last change, whoever made it: all that has been acknowledged lies at or before it.
    pub async fn anchor(&self, db: &mut AnyConnection) -> sqlx::Result<Option<Anchor>> {
        if let Some(id) = self.last_changed {
            return Ok(Some(Anchor { id, place: self.feed_end, stamp: Some(self.stamp) }));
        }
        let query = sqlx::query(
            "SELECT id, place, stamp FROM games WHERE player = $1 ORDER BY place DESC LIMIT 1",
        );
        query.bind(self.epoch).fetch_optional(db).await?.as_ref().map(row::anchor).transpose()
    }

    /// Deleting makes room, but not without end: each deleted game leaves its id behind.
    fn has_room_for_an_id(&self, max_games: i64) -> bool {
        self.id_count() < 2 * max_games
    }

    fn advance_feed(&mut self, id: GameId) {
        self.feed_end += 1;
        self.last_changed = Some(id);
    }

    /// Runs a [`put!`], and says whether that changed a row.
    async fn put(
        &mut self,
        db: &mut AnyConnection,
        statement: &'static str,
        record: Record,
    ) -> sqlx::Result<bool> {
        let (venue, side) = record.stated_seating();
        let query = sqlx::query(statement)
            .bind(self.epoch)
            .bind(record.id.to_string())
            .bind(self.feed_end + 1)
            .bind(self.stamp)
            .bind(i64::from(record.first_version()))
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
            .bind((!record.palette.is_usual()).then(|| record.palette.first().name()));
        let has_changed = query.execute(db).await?.rows_affected() == 1;
        if has_changed {
            self.advance_feed(record.id);
        }
        Ok(has_changed)
    }

    pub async fn find(&self, db: &mut AnyConnection, id: GameId) -> sqlx::Result<Option<AnyRow>> {
        let query =
            concat!("SELECT id, ", record_columns!(), " FROM games WHERE player = $1 AND id = $2");
        sqlx::query(query).bind(self.epoch).bind(id.to_string()).fetch_optional(db).await
    }
}
