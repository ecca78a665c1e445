//! The stream of a room's changes to one client, which also tracks whether a player is connected.
//!
//! Opening a stream marks the player as connected for `PRESENCE_TTL`, and the stream ends sooner
//! than that. So a player whose page keeps reopening the stream stays connected, and a player whose
//! device goes silent soon times out. This needs no pings from the page or between servers.

use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::{
    hub::Subscription,
    rooms::parse_room_id,
    service::LiveService,
    stream::{HEARTBEAT_INTERVAL, ViewStream, stream_end},
};
use crate::db::{ApiResult, caller::KeyHash, room_job::RoomTask};
use crate::model::{
    multiplayer::{PRESENCE_TTL, Room, RoomCommand},
    protocol::{Epoch, RoomId, RoomView, WatchRoomRequest},
};

/// The delay before a dropped stream counts as a disconnect, so that a page reload goes unnoticed.
const RECONNECT_GRACE: Duration = Duration::from_secs(3);

/// A stream of one room's views for one client, who may be a player or a watcher.
pub struct RoomStream {
    service: LiveService,
    subscription: Subscription<Room>,
    id: RoomId,
    key: Option<KeyHash>,
    player: Option<Epoch>,
    /// When the player's presence expires. Dropping the stream ends that presence early. `None` for
    /// a watcher, and once the stream has ended normally.
    connected_until: Option<i64>,
    sent_revision: Option<i64>,
    /// Whether the stream ends after one event.
    once: bool,
    ends_at: Instant,
}

impl LiveService {
    /// Opens a stream of a room's changes. If the caller has a seat, marks them as connected.
    pub async fn watch_room(&self, request: WatchRoomRequest) -> ApiResult<RoomStream> {
        let WatchRoomRequest { room, player, once, after } = request;
        let (id, key) = (parse_room_id(&room)?, player.map(KeyHash::of));
        let mut subscription = self.0.rooms.subscribe(id.0);
        self.0.wake_listener.notify_one();
        let (mut room, player) = self.read_room(id, key).await?;
        let now = self.now().await?;
        let is_fresh = |side| room.connected_until(side) - now.time > PRESENCE_TTL / 2;
        match room.side_of(player).zip(key) {
            None => subscription.count_as_watcher()?,
            // Skip the write while the presence is fresh, or long polling would write per event.
            Some((side, _)) if once && is_fresh(side) => {}
            Some((_, key)) => {
                let connect = RoomTask::Command { key, round: None, command: RoomCommand::Connect };
                (room, ..) = self.run_room_task(id, connect).await?;
            }
        }
        // From here on, any change is sent, even one that leaves the revision the same.
        subscription.receiver.mark_unchanged();
        let connected_until = room.side_of(player).map(|side| room.connected_until(side));
        let ends_at = stream_end(now.time as u64 ^ id.0 as u64);
        Ok(RoomStream {
            service: self.clone(),
            subscription,
            id,
            key,
            player,
            connected_until,
            sent_revision: after,
            once,
            ends_at,
        })
    }
}

impl ViewStream for RoomStream {
    type View = RoomView;

    async fn next(&mut self) -> Option<RoomView> {
        let view = self.next_view().await;
        if view.is_none() || self.once {
            (self.connected_until, self.ends_at) = (None, Instant::now());
        }
        view
    }
}

impl RoomStream {
    async fn next_view(&mut self) -> Option<RoomView> {
        let mut is_closing = self.service.0.is_closing.subscribe();
        let revision = self.subscription.receiver.borrow().as_ref().map(|room| room.revision);
        if revision.is_some() && revision != self.sent_revision {
            self.subscription.receiver.mark_changed();
        }
        if Instant::now() >= self.ends_at {
            return None;
        }
        let has_changed = tokio::select! {
            biased;
            _ = is_closing.wait_for(|&is_closing| is_closing) => return None,
            changed = self.subscription.receiver.changed() => changed.is_ok(),
            () = sleep_until(self.ends_at) => return None,
            () = sleep(HEARTBEAT_INTERVAL) => false,
        };
        if !has_changed {
            // Rereading detects a merge, an erasure, or a change whose notification was lost. The
            // future is boxed so that it doesn't enlarge every idle stream.
            let (_, player) = Box::pin(self.service.read_room(self.id, self.key)).await.ok()?;
            if player != self.player {
                return None;
            }
        }
        let now = self.service.now().await.ok()?;
        let view = self.subscription.receiver.borrow_and_update().as_ref()?.view(self.player, now);
        self.sent_revision = Some(view.revision);
        // If the caller has gained or lost a seat, by joining or by a merge, the stream must be
        // reopened.
        (view.you.is_some() == self.connected_until.is_some()).then_some(view)
    }
}

impl Drop for RoomStream {
    fn drop(&mut self) {
        let Some((key, until)) = self.key.zip(self.connected_until) else { return };
        let (service, id) = (self.service.clone(), self.id);
        let Ok(runtime) = tokio::runtime::Handle::try_current() else { return };
        runtime.spawn(async move {
            sleep(RECONNECT_GRACE).await;
            let command = RoomCommand::Disconnect { until };
            let disconnect = RoomTask::Command { key, round: None, command };
            // If this fails, the presence expires by itself.
            let _ = Box::pin(service.run_room_task(id, disconnect)).await;
        });
    }
}
