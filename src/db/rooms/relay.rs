//! Tells the other servers on a PostgreSQL database which rooms have changed, and hears the same from them.
//!
//! News goes out after the commit and in batches, because a transaction that notifies takes a lock that lets no other
//! such commit beside it. It names only rooms and revisions. What is lost of it, a stream's heartbeat finds.

use std::{mem, sync::PoisonError, time::Duration};

use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

use super::calls::Rooms;
use crate::{
    db::{session::patiently, url::DatabaseUrl},
    model::protocol::RoomId,
};

const CHANNEL: &str = "fourfall_rooms";
/// A notification holds under 8,000 bytes.
const ROOMS_IN_ONE: usize = 100;
const PAUSE: Duration = Duration::from_secs(1);
/// Left to itself the driver waits ever longer between tries, and would be late after an outage.
const CONNECTING: Duration = Duration::from_secs(2);
/// A connection that has been silent for so long may have died unnoticed, and is made again.
const SILENCE: Duration = Duration::from_secs(120);

impl Rooms {
    /// On SQLite there is no other server, and it returns at once.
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
            // For what was missed. For as long as listening fails, this is a poll.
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
