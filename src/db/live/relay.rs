//! Relays changes between the servers on one PostgreSQL database, with `LISTEN` and `NOTIFY`.
//!
//! Notifications are sent in batches after the commit, because a transaction that notifies takes a
//! lock that serialises all such commits. They contain only ids and revisions. If a
//! notification is lost, the stream's next heartbeat finds the change.

use std::{mem, time::Duration};

use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

use super::service::LiveService;
use crate::db::{concurrency::lock, connection_manager::with_timeout, url::DatabaseUrl};
use crate::model::protocol::{RoomId, TournamentId};

const CHANNEL: &str = "fourfall_rooms";
/// A notification's payload must be under 8,000 bytes.
const IDS_PER_NOTIFICATION: usize = 100;
const RECONNECT_DELAY: Duration = Duration::from_secs(1);
/// Without this limit the driver keeps backing off, and would be slow to reconnect after an outage.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
/// A connection that is silent for this long may have died unnoticed, so it is reopened.
const IDLE_TIMEOUT: Duration = Duration::from_secs(120);

impl LiveService {
    /// Sends and receives notifications until the server stops. Returns immediately on SQLite,
    /// which has only one server.
    pub async fn run_relay(self) {
        if let DatabaseUrl::Postgres(url) = &self.0.db.manager.url {
            tokio::join!(self.run_notifier(), self.run_listener(url));
        }
    }

    async fn run_notifier(&self) {
        loop {
            self.0.wake_notifier.notified().await;
            self.flush_notifications().await;
        }
    }

    pub(super) async fn flush_notifications(&self) {
        let queued = mem::take(&mut *lock(&self.0.notify_queue));
        for batch in queued.chunks(IDS_PER_NOTIFICATION) {
            let entries = batch.iter().map(|(id, revision)| format!("{id:032x}:{revision} "));
            let notify = sqlx::query("SELECT 1 WHERE pg_notify($1, $2) IS NULL");
            let notify = notify.bind(CHANNEL).bind(entries.collect::<String>());
            let send = async { notify.execute(&mut *self.0.db.manager.reader().await?).await };
            let _ = with_timeout(send).await;
        }
    }

    async fn run_listener(&self, url: &str) {
        self.0.wake_listener.notified().await;
        loop {
            let mut connected = timeout(CONNECT_TIMEOUT, connect(url)).await;
            // Catch up on missed changes. While connecting keeps failing, this loop acts as a poll.
            for id in self.0.rooms.ids() {
                let _ = self.read_room(RoomId(id), None).await;
            }
            for id in self.0.tournaments.ids() {
                let _ = self.read_tournament(TournamentId(id), None).await;
            }
            while let Ok(Ok(listener)) = &mut connected
                && let Ok(Ok(Some(event))) = timeout(IDLE_TIMEOUT, listener.try_recv()).await
            {
                for (id, revision) in event.payload().split(' ').filter_map(parse_notification) {
                    self.reload_if_stale(id, revision);
                }
            }
            sleep(RECONNECT_DELAY).await;
        }
    }

    /// `id` is a room's or a tournament's. Ids are random, so it can't be both.
    fn reload_if_stale(&self, id: u128, revision: i64) {
        let service = self.clone();
        if self.0.rooms.is_stale(id, revision) {
            tokio::spawn(async move { drop(service.read_room(RoomId(id), None).await) });
        } else if self.0.tournaments.is_stale(id, revision) {
            tokio::spawn(
                async move { drop(service.read_tournament(TournamentId(id), None).await) },
            );
        }
    }
}

async fn connect(url: &str) -> sqlx::Result<PgListener> {
    let mut listener = PgListener::connect(url).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await.map(|()| listener)
}

fn parse_notification(entry: &str) -> Option<(u128, i64)> {
    let (id, revision) = entry.split_once(':')?;
    Some((u128::from_str_radix(id, 16).ok()?, revision.parse().ok()?))
}
