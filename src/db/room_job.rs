//! The write job that creates, changes or expires a room.
//!
//! It uses optimistic locking: the row is written only if its revision is still the one that was
//! read, and otherwise the job is retried. When a game ends, it is added to the players' histories
//! in the same transaction.

use sqlx::AnyConnection;

use super::{
    answer::{Answer, Progress},
    caller::KeyHash,
    departure::Departure,
    player::{Player, today},
    room_row::{self, Change, no_such_room},
};
use crate::model::{
    multiplayer::{Command, Moment, Room, Terms},
    protocol::{ApiError, Code, Epoch, MOST_OPEN_ROOMS, RoomId},
};

/// The client (one network address) that creates a room, for the limit on its open rooms.
#[derive(Clone, Copy)]
pub struct Client {
    pub tag: i64,
    pub most_rooms: Option<u32>,
}

/// A task to run on one room, in one transaction.
#[derive(Clone)]
pub struct RoomJob {
    pub room: RoomId,
    pub task: Task,
    pub now: Moment,
    /// The limit for one player, which applies when a finished game is added to a history.
    pub max_games: i64,
}

/// What a [`RoomJob`] does.
#[derive(Clone, Copy)]
pub enum Task {
    Open {
        key: KeyHash,
        seed: u64,
        terms: Terms,
        browser_only: bool,
        client: Client,
    },
    Command {
        key: KeyHash,
        round: Option<u32>,
        command: Command,
    },
    /// Ends the game or deletes the room, if its deadline has passed.
    Lapse,
}

impl RoomJob {
    pub async fn run(&self, db: &mut AnyConnection) -> sqlx::Result<Progress> {
        let (key, request) = match self.task {
            Task::Open { key, seed, terms, browser_only, client } => {
                let new_room =
                    |player| Room::open((self.room, seed), player, terms, browser_only, self.now);
                return create(db, key, client, new_room).await;
            }
            Task::Command { key, round, command } => (Some(key), Some((round, command))),
            Task::Lapse => (None, None),
        };
        let (before, caller) = match room_row::find(db, self.room, key).await? {
            Ok(found) => found,
            Err(error) => {
                if request.is_none() {
                    room_row::put_off(db, self.room, self.now.time).await?;
                }
                return refuse(error);
            }
        };
        if before.has_expired(self.now) {
            let is_removed = room_row::remove(db, &before).await?;
            return if is_removed { refuse(no_such_room()) } else { Ok(Progress::AGAIN) };
        }
        let (mut room, player) = (before, caller.map(|caller| caller.player));
        room.lapse(self.now);
        // Keep the finished game, because the command may start a rematch straight away.
        let after_deadline = room;
        let result =
            request.map_or(Ok(()), |(round, command)| room.apply(player, round, command, self.now));
        if room == before {
            return Ok(answer(room, player, result));
        }
        let ended =
            [after_deadline, room].into_iter().find(|room| room.is_over() && !before.is_over());
        let records = ended.map(|ended| ended.records_to_keep()).unwrap_or_default();

        let has_joined = before.side_of(player).is_none() && room.side_of(player).is_some();
        let visitor = caller.filter(|caller| has_joined || caller.seen_on != Some(today()));
        let visitor = visitor.map(|caller| caller.player);
        let mut players: Vec<_> =
            records.iter().map(|&(player, _)| player).chain(visitor).collect();
        players.sort_unstable();
        players.dedup();
        let mut locked = Vec::new();
        for epoch in players {
            match hold(db, epoch, Some(epoch) == visitor).await? {
                Ok(player) => locked.push(player),
                Err(retry) => return Ok(retry),
            }
        }
        if let Some(player) = player.filter(|_| has_joined)
            && let Some(error) = check_player(db, player).await?
        {
            return refuse(error);
        }

        room.revision += 1;
        if !room_row::save(db, &room, Change::From(&before)).await? {
            return Ok(Progress::AGAIN);
        }
        for mut player in locked {
            if let Some(&(_, record)) = records.iter().find(|&&(epoch, _)| epoch == player.epoch) {
                // A player at the game limit gets the error when their page uploads its own copy.
                let _ = player.add(db, record, self.max_games).await?;
                player.save(db, None).await?;
            }
        }
        Ok(answer(room, player, result))
    }
}

async fn create(
    db: &mut AnyConnection,
    key: KeyHash,
    client: Client,
    new_room: impl Fn(Epoch) -> Result<Room, ApiError>,
) -> sqlx::Result<Progress> {
    let Some(player) = key.player(db).await? else {
        return refuse(Code::PlayerDeleted.because("this player has just been erased"));
    };
    if let Err(retry) = hold(db, player, true).await? {
        return Ok(retry);
    }
    if let Some(error) = check_player(db, player).await? {
        return refuse(error);
    }
    if let Some(max) = client.most_rooms {
        let count =
            sqlx::query_scalar("SELECT COUNT(*) FROM rooms WHERE client = $1 AND is_open = 1");
        let count: i64 = count.bind(client.tag).fetch_one(&mut *db).await?;
        if count >= i64::from(max) {
            return refuse(too_many("client", max.into()));
        }
    }
    match new_room(player) {
        Ok(room) => {
            room_row::save(db, &room, Change::New(client.tag)).await?;
            Ok(answer(room, Some(player), Ok(())))
        }
        Err(error) => refuse(error),
    }
}

/// Locks a player until the commit, and records a visit if `is_visiting`. If the player is gone or
/// is part of a pending removal, the inner error is the result that makes the job retry.
async fn hold(
    db: &mut AnyConnection,
    epoch: Epoch,
    is_visiting: bool,
) -> sqlx::Result<Result<Player, Progress>> {
    let lock = sqlx::query("UPDATE players SET seen_on = COALESCE($1, seen_on) WHERE epoch = $2");
    lock.bind(is_visiting.then(today)).bind(epoch).execute(&mut *db).await?;
    Ok(match Player::with_epoch(db, epoch).await? {
        Some(Player { departure: Some(source), .. }) => {
            Err(Progress { answer: None, unfinished: Departure::of(db, source).await? })
        }
        found => found.ok_or(Progress::AGAIN),
    })
}

/// Returns an error if the player is at the limit of open rooms.
async fn check_player(db: &mut AnyConnection, player: Epoch) -> sqlx::Result<Option<ApiError>> {
    let count = "SELECT COUNT(*) FROM rooms WHERE (red = $1 OR yellow = $1) AND is_open = 1";
    let count: i64 = sqlx::query_scalar(count).bind(player).fetch_one(db).await?;
    Ok((count >= MOST_OPEN_ROOMS).then(|| too_many("player", MOST_OPEN_ROOMS)))
}

fn too_many(scope: &str, max: i64) -> ApiError {
    Code::TooManyRooms.because(format!("the limit for one {scope} is {max} open rooms"))
}

fn answer(room: Room, player: Option<Epoch>, result: Result<(), ApiError>) -> Progress {
    Progress::answered(Ok(Answer::Room(Box::new(room), player, result)))
}

fn refuse(error: ApiError) -> sqlx::Result<Progress> {
    Ok(Progress::answered(Err(error)))
}
