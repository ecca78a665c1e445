//! Reads and writes rows of the `rooms` table.

use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{DbResult, caller::KeyHash, game_row::parse};
use crate::formats::versioned::{self, Versioned};
use crate::model::{
    multiplayer::{Room, SeatHolder},
    protocol::{ApiError, Epoch, ErrorCode, JoinCode, RoomId, TournamentId},
};

/// The player who owns the caller's key.
#[derive(Clone, Copy)]
pub struct Caller {
    pub player: Epoch,
    /// The day of the player's last call, in days since 1970.
    pub seen_on: Option<i64>,
}

macro_rules! select_room {
    ($rest:literal) => {
        concat!("SELECT id, revision, red, red_name, yellow, yellow_name, state", $rest)
    };
}

pub fn no_such_room() -> ApiError {
    ErrorCode::NoSuchRoom.error("there is no such room; it may have expired")
}

/// Reads a room and the caller in one statement, so that no merge can happen between the two.
pub async fn find(
    db: &mut AnyConnection,
    id: RoomId,
    key: Option<KeyHash>,
) -> DbResult<(Room, Option<Caller>)> {
    let query = sqlx::query(select_room!(
        ", epoch, seen_on FROM rooms
         LEFT JOIN players ON epoch = (SELECT player FROM player_keys WHERE key_hash = $2 LIMIT 1)
         WHERE id = $1"
    ));
    let query = query.bind(id.to_string()).bind(key.as_ref().map_or(&[][..], KeyHash::bytes));
    let Some(row) = query.fetch_optional(db).await? else { return Ok(Err(no_such_room())) };
    let seen_on = row.try_get("seen_on")?;
    let caller = row.try_get::<Option<Epoch>, _>("epoch")?.map(|player| Caller { player, seen_on });
    // Not a database error, which would roll back the other jobs in the same commit.
    let unreadable =
        |_| ErrorCode::Unavailable.error("this room is damaged, or of a newer version");
    Ok(from_row(&row).map(|room| (room, caller)).map_err(unreadable))
}

/// The player's rooms that are open, or whose result either player has not seen yet.
pub async fn list_open_or_unseen(db: &mut AnyConnection, player: Epoch) -> sqlx::Result<Vec<Room>> {
    let query = select_room!(
        " FROM rooms WHERE (red = $1 OR yellow = $1) AND (is_open = 1 OR has_unseen_end = 1) ORDER BY due_at"
    );
    Ok(sqlx::query(query).bind(player).fetch_all(db).await?.iter().flat_map(from_row).collect())
}

/// The tournament's games that are in progress.
pub async fn list_in_tournament(
    db: &mut AnyConnection,
    tournament: TournamentId,
) -> sqlx::Result<Vec<Room>> {
    let query = sqlx::query(select_room!(" FROM rooms WHERE tournament = $1 AND is_open = 1"));
    Ok(query.bind(tournament.to_string()).fetch_all(db).await?.iter().flat_map(from_row).collect())
}

/// Like [`list_in_tournament`], and locks the rooms until the commit.
pub async fn lock_in_tournament(
    db: &mut AnyConnection,
    tournament: TournamentId,
) -> sqlx::Result<Vec<Room>> {
    let sql = "UPDATE rooms SET revision = revision WHERE tournament = $1 AND is_open = 1";
    sqlx::query(sql).bind(tournament.to_string()).execute(&mut *db).await?;
    list_in_tournament(db, tournament).await
}

/// Deletes a player's name from a tournament's finished games. A new name can't be put there,
/// because the room's record of the game would then conflict with the one in the histories.
pub async fn clear_name_in_finished_games(
    db: &mut AnyConnection,
    tournament: TournamentId,
    player: Epoch,
) -> sqlx::Result<()> {
    for statement in [
        "UPDATE rooms SET revision = revision + 1, red_name = NULL WHERE tournament = $1 AND red = $2 AND is_open = 0",
        "UPDATE rooms SET revision = revision + 1, yellow_name = NULL WHERE tournament = $1 AND yellow = $2 AND is_open = 0",
    ] {
        sqlx::query(statement).bind(tournament.to_string()).bind(player).execute(&mut *db).await?;
    }
    Ok(())
}

/// The invitation that has this code, while it is waiting for the friend.
pub async fn find_by_code(db: &mut AnyConnection, code: JoinCode) -> sqlx::Result<Option<RoomId>> {
    let query =
        sqlx::query(select_room!(" FROM rooms WHERE substr(id, 1, 7) = $1 AND is_open = 1"));
    let rows = query.bind(code.id_prefix()).fetch_all(db).await?;
    Ok(rows.iter().flat_map(from_row).find(Room::is_waiting).map(|room| room.id))
}

fn from_row(row: &AnyRow) -> sqlx::Result<Room> {
    let holder = |player: &str, name: &str| -> sqlx::Result<_> {
        let name = row.try_get::<Option<&str>, _>(name)?.and_then(|name| name.parse().ok());
        Ok(row.try_get::<Option<Epoch>, _>(player)?.map(|player| SeatHolder { player, name }))
    };
    Ok(Room {
        id: parse(row, "id")?,
        revision: row.try_get("revision")?,
        holders: [holder("red", "red_name")?, holder("yellow", "yellow_name")?],
        state: versioned::read(row.try_get("state")?)
            .map_err(|_| sqlx::Error::Decode("a room's state".into()))?,
    })
}

/// Whether [`save`] inserts a room or updates it.
pub enum SaveMode<'a> {
    /// A new room, with the address hash of the client that created it.
    Insert(i64),
    /// An existing room, with its state before the change.
    Update(&'a Room),
}

/// Saves a room. Returns false if another change was saved first.
pub async fn save(db: &mut AnyConnection, room: &Room, mode: SaveMode<'_>) -> sqlx::Result<bool> {
    let indexed =
        |room: &Room| (room.holders, room.is_open(), room.has_countdown(), room.has_unseen_end());
    // Most changes are moves, which can skip most of the indexed columns.
    let is_partial = matches!(mode, SaveMode::Update(before) if indexed(before) == indexed(room));
    let statement = match mode {
        SaveMode::Insert(_) => {
            "INSERT INTO rooms (id, revision, state, due_at, is_open, is_ticking, red, red_name, yellow, yellow_name,
                 has_unseen_end, client, tournament)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)"
        }
        SaveMode::Update(_) if is_partial => {
            "UPDATE rooms SET revision = $2, state = $3, due_at = $4 WHERE id = $1 AND revision = $2 - 1"
        }
        SaveMode::Update(_) => {
            "UPDATE rooms SET revision = $2, state = $3, due_at = $4, is_open = $5, is_ticking = $6,
                 red = $7, red_name = $8, yellow = $9, yellow_name = $10, has_unseen_end = $11
             WHERE id = $1 AND revision = $2 - 1"
        }
    };
    let mut query = sqlx::query(statement).bind(room.id.to_string()).bind(room.revision);
    query = query.bind(to_json(&room.state)?).bind(room.due_at());
    if !is_partial {
        query = query.bind(i64::from(room.is_open())).bind(i64::from(room.has_countdown()));
        for holder in room.holders {
            query = query.bind(holder.map(|holder| holder.player));
            query = query.bind(holder.and_then(|holder| holder.name).map(|name| name.to_string()));
        }
        query = query.bind(i64::from(room.has_unseen_end()));
    }
    if let SaveMode::Insert(client) = mode {
        query = query.bind(client).bind(room.tournament().map(|id| id.to_string()));
    }
    Ok(query.execute(db).await?.rows_affected() == 1)
}

/// Encodes a room's or a tournament's state, with its version.
pub fn to_json(state: &impl Versioned) -> sqlx::Result<String> {
    serde_json::to_string(&versioned::stamp(state))
        .map_err(|error| sqlx::Error::Encode(error.into()))
}

/// Postpones an unreadable room's deadline by a minute, so that the sweeper doesn't spin on it.
pub async fn postpone(db: &mut AnyConnection, id: RoomId, now: i64) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE rooms SET due_at = $2 + 60000 WHERE id = $1");
    query.bind(id.to_string()).bind(now).execute(db).await.map(drop)
}

/// Deletes a room. Returns false if another change was saved first.
pub async fn remove(db: &mut AnyConnection, room: &Room) -> sqlx::Result<bool> {
    let query = sqlx::query("DELETE FROM rooms WHERE id = $1 AND revision = $2");
    let result = query.bind(room.id.to_string()).bind(room.revision).execute(db).await?;
    Ok(result.rows_affected() == 1)
}
