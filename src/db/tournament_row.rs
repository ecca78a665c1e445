//! Reads and writes a tournament's row in `tournaments`, and its rows in `entrants`.

use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{DbResult, caller::KeyHash, game_row::parse, room_row::to_json};
use crate::formats::versioned;
use crate::model::{
    multiplayer::SeatHolder,
    protocol::{ApiError, Epoch, ErrorCode, JoinCode, RoomStatus, TournamentId, TournamentSummary},
    tournament::{Tournament, TournamentState},
};

/// The most tournaments that one call lists.
const MAX_LISTED: i64 = 50;

pub fn no_such_tournament() -> ApiError {
    ErrorCode::NoSuchTournament.error("there is no such tournament; it may have expired")
}

/// Reads a tournament. `db` must be a snapshot, or must hold the tournament's lock.
pub async fn find(db: &mut AnyConnection, id: TournamentId) -> DbResult<Tournament> {
    let query = sqlx::query_as::<_, (i64, Option<Epoch>, String)>(
        "SELECT revision, host, state FROM tournaments WHERE id = $1",
    );
    let found = query.bind(id.to_string()).fetch_optional(&mut *db).await?;
    let Some((revision, host, state)) = found else { return Ok(Err(no_such_tournament())) };
    // Not a database error, which would roll back the other jobs in the same commit.
    let Ok(state) = versioned::read::<TournamentState>(&state) else {
        let cause = "this tournament is damaged, or of a newer version";
        return Ok(Err(ErrorCode::Unavailable.error(cause)));
    };
    let mut holders = vec![None; state.entrant_count()];
    let query = sqlx::query_as::<_, (i64, Epoch, Option<String>)>(
        "SELECT entrant, player, name FROM entrants WHERE tournament = $1",
    );
    for (entrant, player, name) in query.bind(id.to_string()).fetch_all(db).await? {
        if let Some(holder) = holders.get_mut(entrant as usize) {
            *holder = Some(SeatHolder { player, name: name.and_then(|name| name.parse().ok()) });
        }
    }
    Ok(Ok(Tournament { id, revision, host, holders, state }))
}

/// Reads a tournament, and locks it until the commit.
pub async fn lock(db: &mut AnyConnection, id: TournamentId) -> DbResult<Tournament> {
    let lock = sqlx::query("UPDATE tournaments SET revision = revision WHERE id = $1");
    lock.bind(id.to_string()).execute(&mut *db).await?;
    find(db, id).await
}

/// A tournament's revision and the caller's player. This is far cheaper than [`find`].
pub async fn find_revision(
    db: &mut AnyConnection,
    id: TournamentId,
    key: Option<KeyHash>,
) -> DbResult<(i64, Option<Epoch>)> {
    let query = sqlx::query_as(
        "SELECT revision, (SELECT player FROM player_keys WHERE key_hash = $2 LIMIT 1)
         FROM tournaments WHERE id = $1",
    );
    let query = query.bind(id.to_string()).bind(key.as_ref().map_or(&[][..], KeyHash::bytes));
    Ok(query.fetch_optional(db).await?.ok_or_else(no_such_tournament))
}

/// The tournament that has this code, until it is over.
pub async fn find_by_code(
    db: &mut AnyConnection,
    code: JoinCode,
) -> sqlx::Result<Option<TournamentId>> {
    let sql = "SELECT id FROM tournaments WHERE substr(id, 1, 7) = $1 AND status <> 'over'";
    let row = sqlx::query(sql).bind(code.id_prefix()).fetch_optional(db).await?;
    row.map(|row| parse(&row, "id")).transpose()
}

/// The tournaments that a player hosts or has joined. Those that are over come last.
pub async fn list(db: &mut AnyConnection, player: Epoch) -> sqlx::Result<Vec<TournamentSummary>> {
    let query = sqlx::query(
        "SELECT id, state, status FROM tournaments WHERE id IN (
             SELECT id FROM tournaments WHERE host = $1
             UNION SELECT tournament FROM entrants WHERE player = $1 AND name IS NOT NULL)
         ORDER BY status = 'over', due_at DESC LIMIT $2",
    );
    let summary = |row: &AnyRow| {
        let state = versioned::read::<TournamentState>(row.try_get("state").ok()?).ok()?;
        let status = RoomStatus::ALL
            .into_iter()
            .find(|status| row.try_get("status").ok() == Some(status.name()))?;
        Some(TournamentSummary {
            tournament: parse(row, "id").ok()?,
            name: state.name().into(),
            status,
        })
    };
    Ok(query
        .bind(player)
        .bind(MAX_LISTED)
        .fetch_all(db)
        .await?
        .iter()
        .filter_map(summary)
        .collect())
}

/// Stores a new tournament, with the address hash of the client that created it.
pub async fn insert(
    db: &mut AnyConnection,
    tournament: &Tournament,
    client: i64,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO tournaments (id, revision, host, state, status, due_at, is_ticking, client)
         VALUES ($1, $2, $3, $4, $5, $6, 0, $7)",
    );
    let query =
        query.bind(tournament.id.to_string()).bind(tournament.revision).bind(tournament.host);
    let query = query.bind(to_json(&tournament.state)?).bind(tournament.status().name());
    query.bind(tournament.due_at()).bind(client).execute(db).await.map(drop)
}

/// Saves a [locked](lock) tournament with a new revision, if it differs from `before`.
pub async fn update(
    db: &mut AnyConnection,
    tournament: &mut Tournament,
    before: &Tournament,
) -> sqlx::Result<()> {
    if tournament == before {
        return Ok(());
    }
    tournament.revision += 1;
    let id = tournament.id.to_string();
    let query = sqlx::query(
        "UPDATE tournaments SET revision = $2, state = $3, status = $4, due_at = $5, is_ticking = $6 WHERE id = $1",
    );
    let query = query.bind(&id).bind(tournament.revision).bind(to_json(&tournament.state)?);
    let query = query.bind(tournament.status().name()).bind(tournament.due_at());
    query.bind(i64::from(tournament.has_countdown())).execute(&mut *db).await?;
    for (entrant, &holder) in tournament.holders.iter().enumerate() {
        let changed = holder.filter(|_| before.holders.get(entrant) != Some(&holder));
        let Some(SeatHolder { player, name }) = changed else { continue };
        let query = sqlx::query(
            "INSERT INTO entrants (tournament, entrant, player, name) VALUES ($1, $2, $3, $4)
             ON CONFLICT (tournament, entrant) DO UPDATE SET name = excluded.name",
        );
        let query = query.bind(&id).bind(entrant as i64).bind(player);
        query.bind(name.map(|name| name.to_string())).execute(&mut *db).await?;
    }
    Ok(())
}

/// Sets the time at which the sweeper next looks at a tournament.
pub async fn set_due_at(db: &mut AnyConnection, id: TournamentId, due_at: i64) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE tournaments SET due_at = $2 WHERE id = $1");
    query.bind(id.to_string()).bind(due_at).execute(db).await.map(drop)
}

pub async fn remove(db: &mut AnyConnection, id: TournamentId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM tournaments WHERE id = $1")
        .bind(id.to_string())
        .execute(db)
        .await
        .map(drop)
}
