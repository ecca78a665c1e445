//! The write job that creates, changes or expires a room.
//!
//! It uses optimistic locking: the row is written only if its revision is still the one that was
//! read, and otherwise the job is retried. When a game ends, it is added to the players' histories,
//! and to its tournament's standings, in the same transaction.

use std::collections::BTreeSet;

use sqlx::AnyConnection;

use super::{
    ApiResult,
    caller::KeyHash,
    job_result::{JobOutput, JobResult, LiveChange, reject},
    player::today,
    player_lock::lock_player,
    quota::RoomClient,
    room_row::{self, SaveMode, no_such_room},
    tournament_row,
};
use crate::model::{
    multiplayer::{ClusterTime, Room, RoomCommand, RoomTerms},
    protocol::{ApiError, Epoch, ErrorCode, MAX_OPEN_ROOMS, RoomId},
};

/// A task to run on one room, in one transaction.
#[derive(Clone)]
pub struct RoomJob {
    pub room: RoomId,
    pub task: RoomTask,
    pub now: ClusterTime,
    /// The limit for one player, which applies when a finished game is added to a history.
    pub max_games: i64,
}

/// What a [`RoomJob`] does.
#[derive(Clone, Copy)]
pub enum RoomTask {
    /// Creates the room, with the key's player seated.
    Create { key: KeyHash, seed: u64, terms: RoomTerms, browser_only: bool, client: RoomClient },
    /// Applies a command from the key's player.
    Command { key: KeyHash, round: Option<u32>, command: RoomCommand },
    /// Ends the game or deletes the room, if its deadline has passed.
    ApplyDeadline,
}

impl RoomJob {
    pub async fn run(&self, db: &mut AnyConnection) -> sqlx::Result<JobResult> {
        let (key, request) = match self.task {
            RoomTask::Create { key, seed, terms, browser_only, client } => {
                let new_room =
                    |player| Room::create((self.room, seed), player, terms, browser_only, self.now);
                return create(db, key, client, new_room).await;
            }
            RoomTask::Command { key, round, command } => (Some(key), Some((round, command))),
            RoomTask::ApplyDeadline => (None, None),
        };
        let (before, caller) = match room_row::find(db, self.room, key).await? {
            Ok(found) => found,
            Err(error) => return self.reject_unreadable(db, error).await,
        };
        if before.has_expired(self.now) {
            let is_removed = room_row::remove(db, &before).await?;
            return if is_removed { reject(no_such_room()) } else { Ok(JobResult::RETRY) };
        }
        let player = caller.map(|caller| caller.player);
        let mut room = before;
        room.apply_deadline(self.now);
        // Keep the finished game, because the command may start a rematch straight away.
        let after_deadline = room;
        let result =
            request.map_or(Ok(()), |(round, command)| room.apply(player, round, command, self.now));
        if room == before {
            return Ok(room_result(room, player, result));
        }
        let has_just_ended = |room: &Room| room.is_over() && !before.is_over();
        let ended = [after_deadline, room].into_iter().find(has_just_ended);
        let records = ended.map(|ended| ended.records_to_save()).unwrap_or_default();

        let has_joined = before.side_of(player).is_none() && room.side_of(player).is_some();
        let visitor = caller.filter(|caller| has_joined || caller.seen_on != Some(today()));
        let visitor = visitor.map(|caller| caller.player);
        // A set, because players must be locked in ascending order.
        let players = BTreeSet::from_iter(records.iter().map(|&(player, _)| player).chain(visitor));
        let mut locked = Vec::new();
        for epoch in players {
            match lock_player(db, epoch, Some(epoch) == visitor).await? {
                Ok(player) => locked.push(player),
                Err(retry) => return Ok(retry),
            }
        }
        if let Some(player) = player.filter(|_| has_joined)
            && let Some(error) = check_room_limit(db, player).await?
        {
            return reject(error);
        }

        // A tournament is locked before its rooms, because the host's commands change both.
        let mut tournament = None;
        if let Some(id) = ended.and_then(|ended| ended.tournament()) {
            match tournament_row::lock(db, id).await? {
                Ok(locked) => tournament = Some(locked),
                Err(error) if error.code == ErrorCode::NoSuchTournament => {}
                // The game stays open, or the standings would miss its result.
                Err(error) => return self.reject_unreadable(db, error).await,
            }
        }
        room.revision += 1;
        if !room_row::save(db, &room, SaveMode::Update(&before)).await? {
            return Ok(JobResult::RETRY);
        }
        for mut player in locked {
            if let Some(&(_, record)) = records.iter().find(|&&(epoch, _)| epoch == player.epoch) {
                // A player at the game limit gets the error when their page uploads its own copy.
                let _ = player.add_game(db, record, self.max_games).await?;
                player.save(db, None).await?;
            }
        }
        let mut change = LiveChange { rooms: vec![room], tournament: None, player, result };
        if let Some(before) = tournament {
            let mut tournament = before.clone();
            tournament.record_result(&room, self.now);
            tournament_row::update(db, &mut tournament, &before).await?;
            change.tournament = Some(tournament.into());
        }
        Ok(JobResult::done(JobOutput::Live(change)))
    }

    /// Rejects a task whose room or tournament can't be read. A deadline is tried again later.
    async fn reject_unreadable(
        &self,
        db: &mut AnyConnection,
        error: ApiError,
    ) -> sqlx::Result<JobResult> {
        if matches!(self.task, RoomTask::ApplyDeadline) {
            room_row::postpone(db, self.room, self.now.time).await?;
        }
        reject(error)
    }
}

async fn create(
    db: &mut AnyConnection,
    key: KeyHash,
    client: RoomClient,
    new_room: impl Fn(Epoch) -> ApiResult<Room>,
) -> sqlx::Result<JobResult> {
    let Some(player) = key.find_player(db).await? else {
        return reject(ErrorCode::PlayerDeleted.error("this player has just been erased"));
    };
    if let Err(retry) = lock_player(db, player, true).await? {
        return Ok(retry);
    }
    if let Some(error) = check_room_limit(db, player).await? {
        return reject(error);
    }
    if let Some(max) = client.max_rooms {
        let sql = "SELECT COUNT(*) FROM rooms WHERE client = $1 AND is_open = 1";
        let query = sqlx::query_scalar(sql).bind(client.address_hash);
        let count: i64 = query.fetch_one(&mut *db).await?;
        if count >= i64::from(max) {
            return reject(too_many_rooms("client", max.into()));
        }
    }
    match new_room(player) {
        Ok(room) => {
            room_row::save(db, &room, SaveMode::Insert(client.address_hash)).await?;
            Ok(room_result(room, Some(player), Ok(())))
        }
        Err(error) => reject(error),
    }
}

/// Returns an error if the player is at the limit of open rooms.
async fn check_room_limit(db: &mut AnyConnection, player: Epoch) -> sqlx::Result<Option<ApiError>> {
    let count = "SELECT COUNT(*) FROM rooms WHERE (red = $1 OR yellow = $1) AND is_open = 1";
    let count: i64 = sqlx::query_scalar(count).bind(player).fetch_one(db).await?;
    Ok((count >= MAX_OPEN_ROOMS).then(|| too_many_rooms("player", MAX_OPEN_ROOMS)))
}

fn too_many_rooms(scope: &str, max: i64) -> ApiError {
    ErrorCode::TooManyRooms.error(format!("the limit for one {scope} is {max} open rooms"))
}

fn room_result(room: Room, player: Option<Epoch>, result: ApiResult<()>) -> JobResult {
    JobResult::done(JobOutput::Live(LiveChange {
        rooms: vec![room],
        tournament: None,
        player,
        result,
    }))
}
