//! Relays room changes between the servers on one PostgreSQL database, with `LISTEN` and `NOTIFY`.
//!
//! Notifications are sent in batches after the commit, because a transaction that notifies takes a
//! lock that serialises all such commits. They contain only room ids and revisions. If a
//! notification is lost, the stream's next heartbeat finds the change.

use std::{mem, time::Duration};

use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

use super::service::RoomService;
use crate::db::{concurrency::lock, connection_manager::with_timeout, url::DatabaseUrl};
use crate::model::protocol::RoomId;

const CHANNEL: &str = "fourfall_rooms";
/// A notification's payload must be under 8,000 bytes.
const ROOMS_PER_NOTIFICATION: usize = 100;
const RECONNECT_DELAY: Duration = Duration::from_secs(1);
/// Without this limit the driver keeps backing off, and would be slow to reconnect after an outage.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
/// A connection that is silent for this long may have died unnoticed, so it is reopened.
const IDLE_TIMEOUT: Duration = Duration::from_secs(120);

impl RoomService {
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
        for rooms in queued.chunks(ROOMS_PER_NOTIFICATION) {
            let entries = rooms.iter().map(|(id, revision)| format!("{id}:{revision} "));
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
            for id in self.0.hub.room_ids() {
                let _ = self.read(id, None).await;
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

    fn reload_if_stale(&self, id: RoomId, revision: i64) {
        if self.0.hub.is_stale(id, revision) {
            let rooms = self.clone();
            tokio::spawn(async move { drop(rooms.read(id, None).await) });
        }
    }
}

async fn connect(url: &str) -> sqlx::Result<PgListener> {
    let mut listener = PgListener::connect(url).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await.map(|()| listener)
}

fn parse_notification(entry: &str) -> Option<(RoomId, i64)> {
    let (id, revision) = entry.split_once(':')?;
    Some((id.parse().ok()?, revision.parse().ok()?))
}
