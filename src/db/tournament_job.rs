//! The write job that creates, changes or expires a tournament.
//!
//! It locks the tournament's row, so two servers can't both start a round. A round's rooms are
//! created in the same transaction as its pairings.

use sha2::{Digest, Sha256};
use sqlx::AnyConnection;

use super::{
    ApiResult,
    caller::KeyHash,
    job_result::{JobOutput, JobResult, LiveChange, reject},
    player_lock::lock_player,
    quota::{Quota, RoomClient},
    room_row::{self, SaveMode},
    tournament_row::{self, no_such_tournament},
};
use crate::model::{
    multiplayer::{ClusterTime, Room},
    protocol::{ApiError, Epoch, ErrorCode, RoomId, TournamentId, TournamentOptions},
    tournament::{Tournament, TournamentCommand},
};

/// The most unfinished tournaments that one player can host.
const MAX_OPEN_PER_HOST: i64 = 20;
/// What each of a player's rounds costs in a [`Quota`]: half a room.
const ROWS_PER_ROUND: u64 = 5;
/// How long the sweeper leaves an unreadable tournament alone, in milliseconds.
const RETRY_UNREADABLE_AFTER: i64 = 60_000;
/// A placeholder address hash. A tournament's rooms don't count towards any client's limit.
const NO_CLIENT: i64 = 0;

/// A task to run on one tournament, in one transaction.
#[derive(Clone)]
pub struct TournamentJob {
    pub tournament: TournamentId,
    pub task: TournamentTask,
    pub now: ClusterTime,
    /// A secret random number, for a new tournament's seed or a new round's room ids.
    pub random: u128,
}

/// What a [`TournamentJob`] does.
#[derive(Clone)]
pub enum TournamentTask {
    /// Creates the tournament, with the key's player as its host.
    Create { key: KeyHash, name: String, options: TournamentOptions, client: RoomClient },
    /// Applies a command from the key's player. A new entrant's games are charged to `quota`.
    Command { key: KeyHash, command: TournamentCommand, quota: Quota },
    /// Starts the next round, ends a wait or deletes the tournament, if its deadline has passed.
    ApplyDeadline,
}

impl TournamentJob {
    pub async fn run(&self, db: &mut AnyConnection) -> sqlx::Result<JobResult> {
        let mut player = None;
        if let TournamentTask::Create { key, .. } | TournamentTask::Command { key, .. } = self.task
        {
            player = key.find_player(db).await?;
        }
        // The lock keeps a merge or an erasure from missing a row that this job adds.
        if let Some(player) = player
            && let Err(retry) = lock_player(db, player, true).await?
        {
            return Ok(retry);
        }
        match &self.task {
            TournamentTask::Create { name, options, client, .. } => {
                self.create(db, player, name, *options, *client).await
            }
            TournamentTask::Command { command, quota, .. } => {
                self.run_command(db, player, *command, quota).await
            }
            TournamentTask::ApplyDeadline => self.apply_deadline(db).await,
        }
    }

    async fn create(
        &self,
        db: &mut AnyConnection,
        host: Option<Epoch>,
        name: &str,
        options: TournamentOptions,
        client: RoomClient,
    ) -> sqlx::Result<JobResult> {
        let Some(host) = host else {
            return reject(ErrorCode::PlayerDeleted.error("this player has just been erased"));
        };
        if let Some(error) = check_limits(db, host, client).await? {
            return reject(error);
        }
        let id_and_seed = (self.tournament, self.random as u64);
        match Tournament::create(id_and_seed, host, name, options, self.now) {
            Ok(tournament) => {
                tournament_row::insert(db, &tournament, client.address_hash).await?;
                Ok(job_result(tournament, Vec::new(), Some(host), Ok(())))
            }
            Err(error) => reject(error),
        }
    }

    async fn run_command(
        &self,
        db: &mut AnyConnection,
        player: Option<Epoch>,
        command: TournamentCommand,
        quota: &Quota,
    ) -> sqlx::Result<JobResult> {
        let before = match tournament_row::lock(db, self.tournament).await? {
            Ok(tournament) => tournament,
            Err(error) => return reject(error),
        };
        let mut tournament = before.clone();
        let result = tournament.apply(player, command, self.now, &mut self.room_ids());
        if tournament.holders.len() > before.holders.len()
            && let Err(error) = quota.spend(ROWS_PER_ROUND * u64::from(before.options().rounds))
        {
            return reject(error);
        }
        let mut rooms = self.save(db, &mut tournament, &before).await?;
        if command.affects_rooms() && tournament != before {
            rooms.extend(self.update_rooms(db, &tournament, &before).await?);
        }
        Ok(job_result(tournament, rooms, player, result))
    }

    async fn apply_deadline(&self, db: &mut AnyConnection) -> sqlx::Result<JobResult> {
        let (id, now) = (self.tournament, self.now);
        let before = match tournament_row::lock(db, id).await? {
            Ok(tournament) if tournament.has_expired(now) => {
                tournament_row::remove(db, id).await?;
                return reject(no_such_tournament());
            }
            Ok(tournament) => tournament,
            Err(error) => {
                tournament_row::set_due_at(db, id, now.time + RETRY_UNREADABLE_AFTER).await?;
                return reject(error);
            }
        };
        let mut tournament = before.clone();
        tournament.apply_deadline(now, &mut self.room_ids());
        // An erasure can move the deadline without updating the column.
        if tournament == before {
            tournament_row::set_due_at(db, id, tournament.due_at()).await?;
        }
        let rooms = self.save(db, &mut tournament, &before).await?;
        Ok(job_result(tournament, rooms, None, Ok(())))
    }

    /// Saves the tournament. If it has just started a round, also stores and returns the rooms.
    async fn save(
        &self,
        db: &mut AnyConnection,
        tournament: &mut Tournament,
        before: &Tournament,
    ) -> sqlx::Result<Vec<Room>> {
        tournament_row::update(db, tournament, before).await?;
        let is_new_round = tournament.round() > before.round();
        let rooms = if is_new_round { tournament.new_rooms(self.now) } else { Vec::new() };
        for room in &rooms {
            room_row::save(db, room, SaveMode::Insert(NO_CLIENT)).await?;
        }
        Ok(rooms)
    }

    /// Passes the host's changes on to the rooms, and returns the games in progress that changed.
    async fn update_rooms(
        &self,
        db: &mut AnyConnection,
        tournament: &Tournament,
        before: &Tournament,
    ) -> sqlx::Result<Vec<Room>> {
        for (new, old) in tournament.holders.iter().zip(&before.holders) {
            if let Some(renamed) = new.filter(|_| new != old) {
                room_row::clear_name_in_finished_games(db, tournament.id, renamed.player).await?;
            }
        }
        let mut changed = Vec::new();
        for before in room_row::lock_in_tournament(db, tournament.id).await? {
            let mut room = before;
            tournament.update_room(&mut room, self.now);
            if room != before {
                room.revision += 1;
                room_row::save(db, &room, SaveMode::Update(&before)).await?;
                changed.push(room);
            }
        }
        Ok(changed)
    }

    /// Generates room ids by hashing, so that one room's id doesn't reveal another's.
    fn room_ids(&self) -> impl FnMut() -> RoomId + use<> {
        let mut hasher = Sha256::new_with_prefix(self.random.to_be_bytes());
        move || {
            hasher.update([0]);
            RoomId(hasher.clone().finalize().first_chunk().copied().map_or(0, u128::from_be_bytes))
        }
    }
}

/// Returns an error if the host or the client is at its limit of open tournaments.
async fn check_limits(
    db: &mut AnyConnection,
    host: Epoch,
    client: RoomClient,
) -> sqlx::Result<Option<ApiError>> {
    let query = sqlx::query_as::<_, (i64, i64)>(
        "SELECT (SELECT COUNT(*) FROM tournaments WHERE host = $1 AND status <> 'over'),
                (SELECT COUNT(*) FROM tournaments WHERE client = $2 AND status <> 'over')",
    );
    let (by_host, by_client) = query.bind(host).bind(client.address_hash).fetch_one(db).await?;
    let limits = [
        ("host", by_host, MAX_OPEN_PER_HOST),
        ("client", by_client, client.max_rooms.map_or(i64::MAX, i64::from)),
    ];
    Ok(limits.into_iter().find(|(_, count, max)| count >= max).map(|(scope, _, max)| {
        let limit = format!("the limit for one {scope} is {max} open tournaments");
        ErrorCode::TooManyTournaments.error(limit)
    }))
}

fn job_result(
    tournament: Tournament,
    rooms: Vec<Room>,
    player: Option<Epoch>,
    result: ApiResult<()>,
) -> JobResult {
    let tournament = Some(tournament.into());
    JobResult::done(JobOutput::Live(LiveChange { rooms, tournament, player, result }))
}
