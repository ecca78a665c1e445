//! The service for live play. It runs write jobs, and publishes what they change.

use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, watch};

use super::{clock_cache::ClockCache, hub::Hub};
use crate::db::{
    ApiResult,
    concurrency::lock,
    connection_manager::{unavailable, with_timeout},
    handle::Db,
    job_result::{JobOutput, LiveChange},
    url::DatabaseUrl,
    write_job::WriteJob,
};
use crate::model::{
    multiplayer::{ClusterTime, Room},
    tournament::Tournament,
};

/// A handle to this server's rooms and tournaments, which is cheap to clone.
///
/// A command returns once it is on disk. The change is then sent to the subscribers on every
/// server.
#[derive(Clone)]
pub struct LiveService(pub(super) Arc<LiveServiceInner>);

/// The state that all clones of a [`LiveService`] share.
pub(super) struct LiveServiceInner {
    pub db: Db,
    pub rooms: Hub<Room>,
    pub tournaments: Hub<Arc<Tournament>>,
    pub clock: ClockCache,
    /// Signalled when a room or a tournament with a running countdown is read or written.
    pub wake_sweeper: Notify,
    /// The ids and revisions that have not been announced to other servers yet.
    pub notify_queue: Mutex<Vec<(u128, i64)>>,
    /// Signalled when an entry is added to `notify_queue`.
    pub wake_notifier: Notify,
    /// Signalled by each new subscriber. Until the first, there is no need to listen to other
    /// servers.
    pub wake_listener: Notify,
    pub is_closing: watch::Sender<bool>,
}

/// Counts across the whole database, for the metrics.
#[derive(Clone, Copy)]
pub struct LiveStats {
    pub open_rooms: i64,
    /// The open rooms in which a clock or the wait for a no-show is running.
    pub ticking_rooms: i64,
    pub waiting_tournaments: i64,
    pub playing_tournaments: i64,
    /// The players in the tournaments that aren't over.
    pub entrants: i64,
}

impl LiveService {
    pub fn new(db: Db) -> Self {
        Self(Arc::new(LiveServiceInner {
            db,
            rooms: Hub::default(),
            tournaments: Hub::default(),
            clock: ClockCache::default(),
            wake_sweeper: Notify::new(),
            notify_queue: Mutex::default(),
            wake_notifier: Notify::new(),
            wake_listener: Notify::new(),
            is_closing: watch::Sender::new(false),
        }))
    }

    pub async fn stats(&self) -> ApiResult<LiveStats> {
        let query = sqlx::query_as(
            "SELECT (SELECT COUNT(*) FROM rooms WHERE is_open = 1),
                    (SELECT COUNT(*) FROM rooms WHERE is_ticking = 1),
                    (SELECT COUNT(*) FROM tournaments WHERE status = 'waiting'),
                    (SELECT COUNT(*) FROM tournaments WHERE status = 'playing'),
                    (SELECT COUNT(name) FROM entrants JOIN tournaments ON id = tournament WHERE status <> 'over')",
        );
        let count = async { query.fetch_one(&mut *self.0.db.manager.reader().await?).await };
        let (open_rooms, ticking_rooms, waiting_tournaments, playing_tournaments, entrants) =
            with_timeout(count).await?;
        Ok(LiveStats {
            open_rooms,
            ticking_rooms,
            waiting_tournaments,
            playing_tournaments,
            entrants,
        })
    }

    /// Ends every stream and stops the sweeper, for shutdown.
    pub fn close(&self) {
        self.0.is_closing.send_replace(true);
    }

    pub(super) async fn now(&self) -> ApiResult<ClusterTime> {
        self.0.clock.now(&self.0.db.manager).await
    }

    /// Runs a room's or a tournament's job, and publishes the result on every server.
    pub(super) async fn run_job(&self, job: WriteJob) -> ApiResult<LiveChange> {
        let service = self.clone();
        // Spawned, so that subscribers get a change even if its caller has disconnected.
        let task = tokio::spawn(async move {
            let known = match &job {
                WriteJob::Room(job) => service.0.rooms.revision(job.room.0),
                _ => None,
            };
            let JobOutput::Live(change) = service.0.db.manager.run(job).await? else {
                return Err(unavailable());
            };
            // Publish even if nothing changed: this may be a retry of a command whose server died
            // before announcing it.
            change.rooms.iter().for_each(|room| service.publish_room(room, known));
            if let Some(tournament) = &change.tournament {
                service.publish_tournament(tournament, None);
            }
            service.announce(&change).await;
            Ok(change)
        });
        task.await.map_err(|_| unavailable())?
    }

    pub(super) fn publish_room(&self, room: &Room, known: Option<i64>) {
        self.0.rooms.publish(room, known);
        if room.has_countdown() {
            self.0.wake_sweeper.notify_one();
        }
    }

    pub(super) fn publish_tournament(&self, tournament: &Arc<Tournament>, known: Option<i64>) {
        self.0.tournaments.publish(tournament, known);
        if tournament.has_countdown() {
            self.0.wake_sweeper.notify_one();
        }
    }

    /// Queues a change for the other servers on a PostgreSQL database.
    async fn announce(&self, change: &LiveChange) {
        if !matches!(self.0.db.manager.url, DatabaseUrl::Postgres(_)) {
            return;
        }
        let tournament = change.tournament.iter().map(|changed| (changed.id.0, changed.revision));
        let rooms = change.rooms.iter().map(|room| (room.id.0, room.revision));
        lock(&self.0.notify_queue).extend(tournament.chain(rooms));
        self.0.wake_notifier.notify_one();
        // Flush now, because a server that is shutting down may exit as soon as it has responded.
        if *self.0.is_closing.borrow() {
            self.flush_notifications().await;
        }
    }
}
