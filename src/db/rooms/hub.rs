//! In-process publish and subscribe for rooms.
//!
//! Each room with subscribers has a `watch` channel, which holds only the latest state. So a slow
//! subscriber skips changes, and nothing queues up.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::watch;

use crate::db::{ApiResult, concurrency::lock};
use crate::model::{
    multiplayer::Room,
    protocol::{ErrorCode, RoomId},
};

/// The limit for one room on one server. The room's players don't count.
const MAX_WATCHERS: usize = 100;

/// The channels of the rooms that have subscribers on this server.
#[derive(Clone, Default)]
pub struct Hub(Arc<Mutex<HashMap<RoomId, RoomChannel>>>);

#[derive(Default)]
struct RoomChannel {
    sender: watch::Sender<Option<Room>>,
    subscribers: usize,
    /// The number of subscribers who have no seat.
    watchers: usize,
}

/// A subscription to one room. Dropping it unsubscribes.
pub struct RoomSubscription {
    pub receiver: watch::Receiver<Option<Room>>,
    hub: Hub,
    room: RoomId,
    is_watcher: bool,
}

impl Hub {
    /// Subscribes to a room. Call this before reading the room, so that no change is missed.
    pub fn subscribe(&self, room: RoomId) -> RoomSubscription {
        let mut rooms = lock(&self.0);
        let channel = rooms.entry(room).or_default();
        channel.subscribers += 1;
        let receiver = channel.sender.subscribe();
        RoomSubscription { receiver, hub: self.clone(), room, is_watcher: false }
    }

    /// The latest published revision. `None` if the room has no subscribers or hasn't been read
    /// yet.
    pub fn revision(&self, room: RoomId) -> Option<i64> {
        Some(lock(&self.0).get(&room)?.sender.borrow().as_ref()?.revision)
    }

    /// Publishes a room that came from the database. `known` is the [`revision`](Self::revision)
    /// from before the room was read.
    ///
    /// Reads can finish out of order, so an older room is usually stale and is ignored. But if
    /// nothing else was published since this read began, the database itself has rolled back, as it
    /// can in a failover.
    pub fn publish(&self, room: &Room, known: Option<i64>) {
        let rooms = lock(&self.0);
        let Some(channel) = rooms.get(&room.id) else { return };
        channel.sender.send_if_modified(|latest| {
            let should_publish = latest.as_ref().is_none_or(|last| {
                last.revision < room.revision || Some(last.revision) == known && last != room
            });
            if should_publish {
                *latest = Some(*room);
            }
            should_publish
        });
    }

    /// Whether the room has subscribers whose revision differs from `revision`.
    pub fn is_stale(&self, room: RoomId, revision: i64) -> bool {
        let has_subscribers = lock(&self.0).contains_key(&room);
        has_subscribers && self.revision(room) != Some(revision)
    }

    pub fn room_ids(&self) -> Vec<RoomId> {
        lock(&self.0).keys().copied().collect()
    }
}

impl RoomSubscription {
    /// Counts a subscriber who has no seat against the limit on watchers.
    pub fn count_as_watcher(&mut self) -> ApiResult<()> {
        let mut rooms = lock(&self.hub.0);
        let channel = rooms.get_mut(&self.room).filter(|channel| channel.watchers < MAX_WATCHERS);
        let message = || format!("the limit for one room is {MAX_WATCHERS} watchers");
        channel.ok_or_else(|| ErrorCode::TooManyWatchers.error(message()))?.watchers += 1;
        self.is_watcher = true;
        Ok(())
    }
}

impl Drop for RoomSubscription {
    fn drop(&mut self) {
        let mut rooms = lock(&self.hub.0);
        if let Some(channel) = rooms.get_mut(&self.room) {
            channel.subscribers -= 1;
            channel.watchers -= usize::from(self.is_watcher);
            if channel.subscribers == 0 {
                rooms.remove(&self.room);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{
        multiplayer::{ClusterTime, RoomTerms},
        protocol::ColorChoice,
        record::Timestamp,
    };

    #[test]
    fn a_slow_subscriber_sees_only_the_latest_room() {
        let (hub, id) = (Hub::default(), RoomId(1));
        let terms = RoomTerms { color: ColorChoice::Red, clock: None, name: None };
        let now = ClusterTime { time: 0, wall: Timestamp::from_millis(0) };
        let room = Room::create((id, 0), 1, terms, false, now).unwrap();
        let mut slow = hub.subscribe(id);
        for revision in (1..=1000).chain([7]) {
            hub.publish(&Room { revision, ..room }, None);
        }
        assert_eq!(slow.receiver.borrow_and_update().map(|room| room.revision), Some(1000));
        assert!(!slow.receiver.has_changed().unwrap());

        // Simulate a database rollback.
        hub.publish(&Room { revision: 7, ..room }, hub.revision(id));
        assert_eq!(slow.receiver.borrow().map(|room| room.revision), Some(7));
        drop(slow);
        assert!(hub.room_ids().is_empty());
    }
}
