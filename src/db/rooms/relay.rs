//! Relays room changes between the servers on one PostgreSQL database, with `LISTEN` and `NOTIFY`.
//!
//! Notifications are sent in batches after the commit, because a transaction that notifies takes a
//! lock that serialises all such commits. They contain only room ids and revisions. If a
//! notification is lost, the stream's next heartbeat finds the change.

use std::{mem, sync::PoisonError, time::Duration};

use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

use super::calls::Rooms;
use crate::{
    db::{session::patiently, url::DatabaseUrl},
    model::protocol::RoomId,
};

const CHANNEL: &str = "fourfall_rooms";
/// A notification's payload must be under 8,000 bytes.
const ROOMS_IN_ONE: usize = 100;
const PAUSE: Duration = Duration::from_secs(1);
/// Without this limit the driver keeps backing off, and would be slow to reconnect after an outage.
const CONNECTING: Duration = Duration::from_secs(2);
/// A connection that is silent for this long may have died unnoticed, so it is reopened.
const SILENCE: Duration = Duration::from_secs(120);

impl Rooms {
    /// Sends and receives notifications until the server stops. Returns immediately on SQLite,
    /// which has only one server.
    pub async fn relay(self) {
        if let DatabaseUrl::Postgres(url) = &self.0.store.session.url {
            tokio::join!(self.tell(), self.listen(url));
        }
    }

    async fn tell(&self) {
        loop {
            self.0.has_news.notified().await;
            self.tell_once().await;
        }
    }

    pub(super) async fn tell_once(&self) {
        let queued = mem::take(&mut *self.0.untold.lock().unwrap_or_else(PoisonError::into_inner));
        for rooms in queued.chunks(ROOMS_IN_ONE) {
            let payload: String =
                rooms.iter().map(|(id, revision)| format!("{id}:{revision} ")).collect();
            let _ = patiently(async {
                let notify = sqlx::query("SELECT 1 WHERE pg_notify($1, $2) IS NULL")
                    .bind(CHANNEL)
                    .bind(payload);
                notify.execute(&mut *self.0.store.session.reader().await?).await.map(Ok)
            })
            .await;
        }
    }

    async fn listen(&self, url: &str) {
        self.0.is_followed.notified().await;
        loop {
            let mut listener = timeout(CONNECTING, connect(url)).await.ok().and_then(Result::ok);
            // Catch up on missed changes. While connecting keeps failing, this loop acts as a poll.
            for id in self.0.hub.rooms() {
                let _ = self.read(id, None).await;
            }
            while let Some(listener) = &mut listener
                && let Ok(Ok(Some(event))) = timeout(SILENCE, listener.try_recv()).await
            {
                event.payload().split(' ').filter_map(parse).for_each(|entry| self.catch_up(entry));
            }
            sleep(PAUSE).await;
        }
    }

    fn catch_up(&self, (id, revision): (RoomId, i64)) {
        if self.0.hub.differs(id, revision) {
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

fn parse(entry: &str) -> Option<(RoomId, i64)> {
    let (id, revision) = entry.split_once(':')?;
    Some((id.parse().ok()?, revision.parse().ok()?))
}
