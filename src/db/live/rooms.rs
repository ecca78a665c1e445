//! The [`LiveService`] methods that create, read and change rooms.

use super::service::LiveService;
use crate::db::{
    ApiResult,
    caller::KeyHash,
    connection_manager::{unavailable, with_timeout},
    quota::{Quota, RoomClient},
    room_job::{RoomJob, RoomTask},
    room_row::{self, no_such_room},
    secret::random_u128,
    write_job::WriteJob,
};
use crate::model::{
    multiplayer::{ClusterTime, Room, RoomCommand, RoomTerms},
    protocol::{Epoch, PlayerKey, RoomId, RoomView},
};

/// What a room costs in a [`Quota`]: its own large row, its two players and their records.
const ROWS_PER_ROOM: u64 = 10;

impl LiveService {
    pub async fn create_room(
        &self,
        player: PlayerKey,
        terms: RoomTerms,
        browser_only: bool,
        client: RoomClient,
        quota: &Quota,
    ) -> ApiResult<RoomView> {
        let (id, seed) = (RoomId(self.id_with_unused_code().await?), random_u128()? as u64);
        self.0.db.register(player).await?;
        quota.spend(ROWS_PER_ROOM)?;
        let task = RoomTask::Create { key: KeyHash::of(player), seed, terms, browser_only, client };
        self.room_task_view(id, task).await.inspect_err(|_| quota.refund(ROWS_PER_ROOM))
    }

    /// Applies a player's command to a room. An unknown player who joins is registered first.
    pub async fn room_command(
        &self,
        player: PlayerKey,
        room: &str,
        round: Option<u32>,
        command: RoomCommand,
    ) -> ApiResult<RoomView> {
        let (id, key) = (parse_room_id(room)?, KeyHash::of(player));
        if matches!(command, RoomCommand::Join { .. })
            && let (room, None) = self.read_room(id, Some(key)).await?
            && room.is_waiting()
        {
            self.0.db.register(player).await?;
        }
        self.room_task_view(id, RoomTask::Command { key, round, command }).await
    }

    pub async fn get_room(&self, room: &str, player: Option<PlayerKey>) -> ApiResult<RoomView> {
        let key = player.map(KeyHash::of);
        let (room, player) = self.read_room(parse_room_id(room)?, key).await?;
        self.room_view(&room, key.zip(player)).await
    }

    /// The player's open rooms. With `with_unseen`, also the rooms whose result the player has not
    /// seen.
    pub async fn list_rooms(&self, key: PlayerKey, with_unseen: bool) -> ApiResult<Vec<RoomView>> {
        let (mut snapshot, Some(player)) = self.0.db.read_player(key).await? else {
            return Ok(Vec::new());
        };
        let rooms =
            with_timeout(room_row::list_open_or_unseen(&mut snapshot, player.epoch)).await?;
        drop(snapshot);
        let mut views = Vec::new();
        for room in &rooms {
            views.push(self.room_view(room, Some((KeyHash::of(key), player.epoch))).await?);
        }
        views.retain(|view| view.is_open() || with_unseen && view.unseen);
        Ok(views)
    }

    /// Returns the caller's view of a room. Also records that the caller is present, if the clocks
    /// are waiting to start.
    async fn room_view(
        &self,
        room: &Room,
        caller: Option<(KeyHash, Epoch)>,
    ) -> ApiResult<RoomView> {
        let (key, player) = caller.unzip();
        let now = self.now().await?;
        let Some(key) = key.filter(|_| room.needs_check_in(player, now)) else {
            return Ok(room.view(player, now));
        };
        let check_in = RoomTask::Command { key, round: None, command: RoomCommand::CheckIn };
        self.room_task_view(room.id, check_in).await
    }

    /// Reads a room and the caller's player, and publishes the room to subscribers if it has
    /// changed.
    pub(super) async fn read_room(
        &self,
        id: RoomId,
        key: Option<KeyHash>,
    ) -> ApiResult<(Room, Option<Epoch>)> {
        let known = self.0.rooms.revision(id.0);
        let find = async { room_row::find(&mut *self.0.db.manager.reader().await?, id, key).await };
        let (room, caller) = with_timeout(find).await??;
        self.publish_room(&room, known);
        Ok((room, caller.map(|caller| caller.player)))
    }

    async fn room_task_view(&self, room: RoomId, task: RoomTask) -> ApiResult<RoomView> {
        let (room, player, now) = self.run_room_task(room, task).await?;
        Ok(room.view(player, now))
    }

    /// Runs a task, and returns the room, the caller's player and the time.
    pub(super) async fn run_room_task(
        &self,
        room: RoomId,
        task: RoomTask,
    ) -> ApiResult<(Room, Option<Epoch>, ClusterTime)> {
        let (now, max_games) = (self.now().await?, self.0.db.max_games);
        let change = self.run_job(WriteJob::Room(RoomJob { room, task, now, max_games })).await?;
        change.result?;
        Ok((*change.rooms.first().ok_or_else(unavailable)?, change.player, now))
    }
}

/// Parses a room id. A malformed id gives the same error as an unknown room.
pub(super) fn parse_room_id(room: &str) -> ApiResult<RoomId> {
    room.parse().map_err(|_| no_such_room())
}
