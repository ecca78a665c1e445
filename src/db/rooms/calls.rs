//! The room service, with the methods that create, read and change rooms.

use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{Notify, watch};

use super::{hub::Hub, timekeeper::Timekeeper};
use crate::{
    db::{
        answer::Answer,
        caller::KeyHash,
        calls::Store,
        quota::Quota,
        room_job::{Client, RoomJob, Task},
        room_row::{self, no_such_room},
        session::{patiently, unavailable},
        url::DatabaseUrl,
        write::Job,
    },
    model::{
        multiplayer::{Command, Moment, Room, Terms},
        protocol::{ApiError, Epoch, PlayerKey, RoomId, RoomView},
    },
};

/// What a room costs in a [`Quota`]: its own large row, its two players and their records.
const ROWS_OF_A_ROOM: u64 = 10;

/// A handle to this server's room service, which is cheap to clone.
///
/// A command returns once it is on disk. The change is then sent to the room's subscribers on every
/// server.
#[derive(Clone)]
pub struct Rooms(pub(super) Arc<Shared>);

pub(super) struct Shared {
    pub store: Store,
    pub hub: Hub,
    pub timekeeper: Timekeeper,
    /// Signalled when a room with a running clock is read or written.
    pub alarm: Notify,
    /// The rooms and revisions that have not been announced to other servers yet.
    pub untold: Mutex<Vec<(RoomId, i64)>>,
    /// Signalled when an entry is added to `notify_queue`.
    pub has_news: Notify,
    /// Signalled by each new subscriber. Until the first, there is no need to listen to other
    /// servers.
    pub is_followed: Notify,
    pub is_closing: watch::Sender<bool>,
}

impl Rooms {
    pub fn new(db: Store) -> Self {
        let (hub, clock, wake_sweeper, notify_queue, wake_notifier, wake_listener, is_closing) =
            Default::default();
        Self(Arc::new(Shared {
            store: db,
            hub,
            timekeeper: clock,
            alarm: wake_sweeper,
            untold: notify_queue,
            has_news: wake_notifier,
            is_followed: wake_listener,
            is_closing,
        }))
    }

    pub async fn create(
        &self,
        player: PlayerKey,
        terms: Terms,
        browser_only: bool,
        client: Client,
        quota: &Quota,
    ) -> Result<RoomView, ApiError> {
        let random = || getrandom::u64().map_err(|_| unavailable());
        let (id, seed) = (RoomId(u128::from(random()?) << 64 | u128::from(random()?)), random()?);
        self.0.store.register(player).await?;
        quota.spend(ROWS_OF_A_ROOM)?;
        let task = Task::Open { key: KeyHash::of(player), seed, terms, browser_only, client };
        self.ask(id, task).await.inspect_err(|_| quota.refund(ROWS_OF_A_ROOM))
    }

    /// Applies a player's command to a room. An unknown player who joins is registered first.
    pub async fn command(
        &self,
        player: PlayerKey,
        room: &str,
        round: Option<u32>,
        command: Command,
    ) -> Result<RoomView, ApiError> {
        let (id, key) = (parse(room)?, KeyHash::of(player));
        if matches!(command, Command::Join { .. })
            && let (room, None) = self.read(id, Some(key)).await?
            && room.is_waiting()
        {
            self.0.store.register(player).await?;
        }
        self.ask(id, Task::Command { key, round, command }).await
    }

    pub async fn get(&self, room: &str, player: Option<PlayerKey>) -> Result<RoomView, ApiError> {
        let key = player.map(KeyHash::of);
        let (room, player) = self.read(parse(room)?, key).await?;
        self.show(&room, key.zip(player)).await
    }

    /// The player's open rooms. With `with_unseen`, also the rooms whose result the player has not
    /// seen.
    pub async fn list(&self, key: PlayerKey, with_unseen: bool) -> Result<Vec<RoomView>, ApiError> {
        let (mut snapshot, Some(player)) = self.0.store.look_up(key).await? else {
            return Ok(Vec::new());
        };
        let rooms = patiently(async {
            room_row::open_or_unseen(&mut snapshot, player.epoch).await.map(Ok)
        })
        .await?;
        drop(snapshot);
        let mut views = Vec::new();
        for room in &rooms {
            views.push(self.show(room, Some((KeyHash::of(key), player.epoch))).await?);
        }
        views.retain(|view| view.is_open() || with_unseen && view.unseen);
        Ok(views)
    }

    /// Returns the caller's view of a room. Also records that the caller is present, if the clocks
    /// are waiting to start.
    async fn show(
        &self,
        room: &Room,
        caller: Option<(KeyHash, Epoch)>,
    ) -> Result<RoomView, ApiError> {
        let ((key, player), now) = (caller.unzip(), self.now().await?);
        match key.filter(|_| room.wants_check_in(player, now)) {
            Some(key) => {
                self.ask(room.id, Task::Command { key, round: None, command: Command::CheckIn })
                    .await
            }
            None => Ok(room.view(player, now)),
        }
    }

    /// Counts the open rooms in the whole database, as `[without a running clock, with one]`.
    pub async fn count_open(&self) -> Result<[i64; 2], ApiError> {
        patiently(async {
            let query = sqlx::query_as(
                "SELECT (SELECT COUNT(*) FROM rooms WHERE is_open = 1), (SELECT COUNT(*) FROM rooms WHERE is_ticking = 1)",
            );
            let (open, ticking): (i64, i64) = query.fetch_one(&mut *self.0.store.session.reader().await?).await?;
            Ok(Ok([open - ticking, ticking]))
        })
        .await
    }

    /// Ends every stream and stops the sweeper, for shutdown.
    pub fn close(&self) {
        self.0.is_closing.send_replace(true);
    }

    pub(super) async fn now(&self) -> Result<Moment, ApiError> {
        self.0.timekeeper.now(&self.0.store.session).await
    }

    /// Reads a room and the caller's player, and publishes the room to subscribers if it has
    /// changed.
    pub(super) async fn read(
        &self,
        id: RoomId,
        key: Option<KeyHash>,
    ) -> Result<(Room, Option<Epoch>), ApiError> {
        let known = self.0.hub.revision(id);
        let found = patiently(async {
            room_row::find(&mut *self.0.store.session.reader().await?, id, key).await
        });
        let (room, caller) = found.await?;
        self.publish(&room, known);
        Ok((room, caller.map(|caller| caller.player)))
    }

    /// Runs a task to completion even if the caller is dropped, and returns the caller's view.
    pub(super) async fn ask(&self, room: RoomId, task: Task) -> Result<RoomView, ApiError> {
        let rooms = self.clone();
        // Spawned, so that the opponent is notified of a move even if its player has disconnected.
        let handle = tokio::spawn(async move {
            let (room, player, now) = rooms.change(room, task).await?;
            Ok(room.view(player, now))
        });
        handle.await.map_err(|_| unavailable())?
    }

    /// Runs a task and publishes the result, on this server and to the others.
    pub(super) async fn change(
        &self,
        room: RoomId,
        task: Task,
    ) -> Result<(Room, Option<Epoch>, Moment), ApiError> {
        let (db, now) = (&self.0.store, self.now().await?);
        let known = self.0.hub.revision(room);
        let job = Job::Room(RoomJob { room, task, now, max_games: db.max_games });
        let Answer::Room(room, player, result) = db.session.run(job).await? else {
            return Err(unavailable());
        };
        // Publish even if nothing changed: this may be a retry of a command whose server died
        // before announcing it.
        self.publish(&room, known);
        if matches!(db.session.url, DatabaseUrl::Postgres(_)) {
            self.0
                .untold
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push((room.id, room.revision));
            self.0.has_news.notify_one();
            // Flush now, because a server that is shutting down may exit as soon as it has
            // responded.
            if *self.0.is_closing.borrow() {
                self.tell_once().await;
            }
        }
        result.map(|()| (*room, player, now))
    }

    fn publish(&self, room: &Room, known: Option<i64>) {
        self.0.hub.publish(room, known);
        if room.is_ticking() {
            self.0.alarm.notify_one();
        }
    }
}

/// Parses a room id. A malformed id gives the same error as an unknown room.
pub(super) fn parse(room: &str) -> Result<RoomId, ApiError> {
    room.parse().map_err(|_| no_such_room())
}
