//! A player's row in the `players` table. The methods for the player's games are in `games.rs`.

use std::{
    hash::{BuildHasher, RandomState},
    time::SystemTime,
};

use sqlx::{AnyConnection, Row, any::AnyRow};

use super::caller::KeyHash;
use crate::engine::Seat;
use crate::model::{protocol::Epoch, record::GameId};

/// A row of the `players` table, with the state of the write in progress.
#[derive(Default)]
pub struct PlayerRow {
    /// The primary key.
    pub epoch: Epoch,
    /// The place of the latest change in the player's feed.
    pub feed_end: i64,
    pub game_count: i64,
    pub deleted_count: i64,
    /// The chosen opponent. Also `None` for a seat that only a newer server in the cluster knows.
    pub opponent: Option<Seat>,
    /// The day of the player's last call, in days since 1970.
    pub seen_on: Option<i64>,
    /// The source player of an unfinished merge or erasure that involves this player.
    pub removal_source: Option<Epoch>,
    /// A random number that marks the game rows changed by this write.
    pub stamp: i64,
    /// The last game that this write changed.
    pub last_changed: Option<GameId>,
}

/// A random number of 53 bits, so that a JavaScript number can hold it exactly.
pub fn random_number() -> i64 {
    (RandomState::new().hash_one(0) >> 11) as i64
}

/// The system time, in milliseconds since 1970.
pub fn now_millis() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as i64)
}

/// The system date, in days since 1970.
pub fn today() -> i64 {
    now_millis() / 86_400_000
}

/// The SQL that selects a player. `$epoch` is an SQL expression for the player's epoch.
macro_rules! select_player {
    ($epoch:literal) => {
        concat!(
            "SELECT epoch, feed_end, game_count, deleted_count, opponent, seen_on,
                 (SELECT source FROM departures WHERE source = epoch OR target = epoch) AS departure
             FROM players WHERE epoch = ",
            $epoch
        )
    };
}

impl PlayerRow {
    pub async fn find_by_key(db: &mut AnyConnection, key: KeyHash) -> sqlx::Result<Option<Self>> {
        let query = select_player!("(SELECT player FROM player_keys WHERE key_hash = $1 LIMIT 1)");
        let row = sqlx::query(query).bind(key.bytes()).fetch_optional(db).await?;
        row.map(Self::from_row).transpose()
    }

    pub async fn find_by_epoch(db: &mut AnyConnection, epoch: Epoch) -> sqlx::Result<Option<Self>> {
        let row = sqlx::query(select_player!("$1")).bind(epoch).fetch_optional(db).await?;
        row.map(Self::from_row).transpose()
    }

    /// Inserts an empty player. The key must not belong to a player already.
    pub async fn create(db: &mut AnyConnection, key: KeyHash) -> sqlx::Result<Self> {
        let (epoch, seen_on) = (random_number(), Some(today()));
        let sql = "INSERT INTO players (key_hash, epoch, seen_on) VALUES ($1, $2, $3)";
        sqlx::query(sql).bind(key.bytes()).bind(epoch).bind(seen_on).execute(db).await?;
        Ok(Self { epoch, seen_on, stamp: random_number(), ..Self::default() })
    }

    fn from_row(row: AnyRow) -> sqlx::Result<Self> {
        let opponent: Option<&str> = row.try_get("opponent")?;
        Ok(Self {
            epoch: row.try_get("epoch")?,
            feed_end: row.try_get("feed_end")?,
            game_count: row.try_get("game_count")?,
            deleted_count: row.try_get("deleted_count")?,
            opponent: opponent.and_then(|name| name.parse().ok()),
            seen_on: row.try_get("seen_on")?,
            removal_source: row.try_get("departure")?,
            stamp: random_number(),
            last_changed: None,
        })
    }

    /// The number of games and tombstones.
    pub fn id_count(&self) -> i64 {
        self.game_count + self.deleted_count
    }

    pub async fn record_visit(&self, db: &mut AnyConnection) -> sqlx::Result<()> {
        if self.seen_on != Some(today()) {
            let query = sqlx::query("UPDATE players SET seen_on = $1 WHERE epoch = $2");
            query.bind(today()).bind(self.epoch).execute(db).await?;
        }
        Ok(())
    }

    /// Revokes all the player's keys and tokens, and makes `new` the only key.
    pub async fn replace_keys(&self, db: &mut AnyConnection, new: KeyHash) -> sqlx::Result<()> {
        for statement in [
            "INSERT INTO aliases (key_hash, player, epoch) SELECT key_hash, epoch, NULL FROM players WHERE epoch = $1",
            "UPDATE aliases SET has_ended = 1 WHERE player = $1 AND has_ended = 0",
            "DELETE FROM tokens WHERE player = $1",
        ] {
            sqlx::query(statement).bind(self.epoch).execute(&mut *db).await?;
        }
        let query = sqlx::query("UPDATE players SET key_hash = $1 WHERE epoch = $2");
        query.bind(new.bytes()).bind(self.epoch).execute(db).await.map(drop)
    }

    /// Saves the feed's end and the counts, and the opponent if one is given.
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
}
