//! The room service, with the methods that create, read and change rooms.

use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, watch};

use super::{clock_cache::ClockCache, hub::Hub};
use crate::db::{
    ApiResult,
    caller::KeyHash,
    concurrency::lock,
    connection_manager::{unavailable, with_timeout},
    handle::Db,
    job_result::JobOutput,
    quota::Quota,
    room_job::{RoomClient, RoomJob, RoomTask},
    room_row::{self, no_such_room},
    url::DatabaseUrl,
    write_job::WriteJob,
};
use crate::model::{
    multiplayer::{ClusterTime, Room, RoomCommand, RoomTerms},
    protocol::{Epoch, PlayerKey, RoomId, RoomView},
};

/// What a room costs in a [`Quota`]: its own large row, its two players and their records.
const ROWS_PER_ROOM: u64 = 10;

/// A handle to this server's room service, which is cheap to clone.
///
/// A command returns once it is on disk. The change is then sent to the room's subscribers on every
/// server.
#[derive(Clone)]
pub struct RoomService(pub(super) Arc<RoomServiceInner>);

/// The state that all clones of a [`RoomService`] share.
pub(super) struct RoomServiceInner {
    pub db: Db,
    pub hub: Hub,
    pub clock: ClockCache,
    /// Signalled when a room with a running clock is read or written.
    pub wake_sweeper: Notify,
    /// The rooms and revisions that have not been announced to other servers yet.
    pub notify_queue: Mutex<Vec<(RoomId, i64)>>,
    /// Signalled when an entry is added to `notify_queue`.
    pub wake_notifier: Notify,
    /// Signalled by each new subscriber. Until the first, there is no need to listen to other
    /// servers.
    pub wake_listener: Notify,
    pub is_closing: watch::Sender<bool>,
}

impl RoomService {
    pub fn new(db: Db) -> Self {
        Self(Arc::new(RoomServiceInner {
            db,
            hub: Hub::default(),
            clock: ClockCache::default(),
            wake_sweeper: Notify::new(),
            notify_queue: Mutex::default(),
            wake_notifier: Notify::new(),
            wake_listener: Notify::new(),
            is_closing: watch::Sender::new(false),
        }))
    }

    pub async fn create(
        &self,
        player: PlayerKey,
        terms: RoomTerms,
        browser_only: bool,
        client: RoomClient,
        quota: &Quota,
    ) -> ApiResult<RoomView> {
        let random = || getrandom::u64().map_err(|_| unavailable());
        let id = RoomId(u128::from(random()?) << 64 | u128::from(random()?));
        let seed = random()?;
        self.0.db.register(player).await?;
        quota.spend(ROWS_PER_ROOM)?;
        let task = RoomTask::Create { key: KeyHash::of(player), seed, terms, browser_only, client };
        self.spawn_task(id, task).await.inspect_err(|_| quota.refund(ROWS_PER_ROOM))
    }

    /// Applies a player's command to a room. An unknown player who joins is registered first.
    pub async fn command(
        &self,
        player: PlayerKey,
        room: &str,
        round: Option<u32>,
        command: RoomCommand,
    ) -> ApiResult<RoomView> {
        let (id, key) = (parse_room_id(room)?, KeyHash::of(player));
        if matches!(command, RoomCommand::Join { .. })
            && let (room, None) = self.read(id, Some(key)).await?
            && room.is_waiting()
        {
            self.0.db.register(player).await?;
        }
        self.spawn_task(id, RoomTask::Command { key, round, command }).await
    }

    pub async fn get(&self, room: &str, player: Option<PlayerKey>) -> ApiResult<RoomView> {
        let key = player.map(KeyHash::of);
        let (room, player) = self.read(parse_room_id(room)?, key).await?;
        self.view_for(&room, key.zip(player)).await
    }

    /// The player's open rooms. With `with_unseen`, also the rooms whose result the player has not
    /// seen.
    pub async fn list(&self, key: PlayerKey, with_unseen: bool) -> ApiResult<Vec<RoomView>> {
        let (mut snapshot, Some(player)) = self.0.db.read_player(key).await? else {
            return Ok(Vec::new());
        };
        let rooms =
            with_timeout(room_row::list_open_or_unseen(&mut snapshot, player.epoch)).await?;
        drop(snapshot);
        let mut views = Vec::new();
        for room in &rooms {
            views.push(self.view_for(room, Some((KeyHash::of(key), player.epoch))).await?);
        }
        views.retain(|view| view.is_open() || with_unseen && view.unseen);
        Ok(views)
    }

    /// Returns the caller's view of a room. Also records that the caller is present, if the clocks
    /// are waiting to start.
    async fn view_for(&self, room: &Room, caller: Option<(KeyHash, Epoch)>) -> ApiResult<RoomView> {
        let (key, player) = caller.unzip();
        let now = self.now().await?;
        let Some(key) = key.filter(|_| room.needs_check_in(player, now)) else {
            return Ok(room.view(player, now));
        };
        let check_in = RoomTask::Command { key, round: None, command: RoomCommand::CheckIn };
        self.spawn_task(room.id, check_in).await
    }

    /// Counts the open rooms in the whole database, as `[without a running clock, with one]`.
    pub async fn count_open(&self) -> ApiResult<[i64; 2]> {
        let sql = "SELECT (SELECT COUNT(*) FROM rooms WHERE is_open = 1), \
                          (SELECT COUNT(*) FROM rooms WHERE is_ticking = 1)";
        let query = sqlx::query_as::<_, (i64, i64)>(sql);
        let count = async { query.fetch_one(&mut *self.0.db.manager.reader().await?).await };
        let (open, ticking) = with_timeout(count).await?;
        Ok([open - ticking, ticking])
    }

    /// Ends every stream and stops the sweeper, for shutdown.
    pub fn close(&self) {
        self.0.is_closing.send_replace(true);
    }

    pub(super) async fn now(&self) -> ApiResult<ClusterTime> {
        self.0.clock.now(&self.0.db.manager).await
    }

    /// Reads a room and the caller's player, and publishes the room to subscribers if it has
    /// changed.
    pub(super) async fn read(
        &self,
        id: RoomId,
        key: Option<KeyHash>,
    ) -> ApiResult<(Room, Option<Epoch>)> {
        let known = self.0.hub.revision(id);
        let find = async { room_row::find(&mut *self.0.db.manager.reader().await?, id, key).await };
        let (room, caller) = with_timeout(find).await??;
        self.publish(&room, known);
        Ok((room, caller.map(|caller| caller.player)))
    }

    /// Runs a task to completion even if the caller is dropped, and returns the caller's view.
    async fn spawn_task(&self, room: RoomId, task: RoomTask) -> ApiResult<RoomView> {
        let rooms = self.clone();
        // Spawned, so that the opponent is notified of a move even if its player has disconnected.
        let handle = tokio::spawn(async move {
            let (room, player, now) = rooms.run_task(room, task).await?;
            Ok(room.view(player, now))
        });
        handle.await.map_err(|_| unavailable())?
    }

    /// Runs a task and publishes the result, on this server and to the others.
    pub(super) async fn run_task(
        &self,
        room: RoomId,
        task: RoomTask,
    ) -> ApiResult<(Room, Option<Epoch>, ClusterTime)> {
        let (db, now) = (&self.0.db, self.now().await?);
        let known = self.0.hub.revision(room);
        let job = WriteJob::Room(RoomJob { room, task, now, max_games: db.max_games });
        let JobOutput::Room(room, player, result) = db.manager.run(job).await? else {
            return Err(unavailable());
        };
        // Publish even if nothing changed: this may be a retry of a command whose server died
        // before announcing it.
        self.publish(&room, known);
        if matches!(db.manager.url, DatabaseUrl::Postgres(_)) {
            lock(&self.0.notify_queue).push((room.id, room.revision));
            self.0.wake_notifier.notify_one();
            // Flush now, because a server that is shutting down may exit as soon as it has
            // responded.
            if *self.0.is_closing.borrow() {
                self.flush_notifications().await;
            }
        }
        result.map(|()| (*room, player, now))
    }

    fn publish(&self, room: &Room, known: Option<i64>) {
        self.0.hub.publish(room, known);
        if room.is_ticking() {
            self.0.wake_sweeper.notify_one();
        }
    }
}

/// Parses a room id. A malformed id gives the same error as an unknown room.
pub(super) fn parse_room_id(room: &str) -> ApiResult<RoomId> {
    room.parse().map_err(|_| no_such_room())
}
