//! In-process publish and subscribe for rooms and tournaments.
//!
//! Each one with subscribers has a `watch` channel, which holds only the latest state. So a slow
//! subscriber skips changes, and nothing queues up.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::watch;

use crate::db::{ApiResult, concurrency::lock};
use crate::model::{multiplayer::Room, protocol::ErrorCode, tournament::Tournament};

/// The limit for one room or tournament on one server. Its players and its host don't count.
const MAX_WATCHERS: usize = 100;

/// A state that a [`Hub`] can publish.
pub trait Published: Clone + PartialEq {
    /// What the state is called in an error message.
    const NOUN: &str;

    fn id(&self) -> u128;
    fn revision(&self) -> i64;
}

impl Published for Room {
    const NOUN: &str = "room";

    fn id(&self) -> u128 {
        self.id.0
    }

    fn revision(&self) -> i64 {
        self.revision
    }
}

impl Published for Arc<Tournament> {
    const NOUN: &str = "tournament";

    fn id(&self) -> u128 {
        self.id.0
    }

    fn revision(&self) -> i64 {
        self.revision
    }
}

/// The channels that have subscribers on this server, by id.
#[derive(Clone)]
pub struct Hub<T>(Arc<Mutex<HashMap<u128, Channel<T>>>>);

struct Channel<T> {
    sender: watch::Sender<Option<T>>,
    subscribers: usize,
    /// The number of subscribers who only watch.
    watchers: usize,
}

/// A subscription to one room or tournament. Dropping it unsubscribes.
pub struct Subscription<T> {
    pub receiver: watch::Receiver<Option<T>>,
    hub: Hub<T>,
    id: u128,
    is_watcher: bool,
}

impl<T> Default for Hub<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Published> Hub<T> {
    /// Subscribes to an id. Call this before reading from the database, so that no change is missed.
    pub fn subscribe(&self, id: u128) -> Subscription<T> {
        let mut channels = lock(&self.0);
        let new_channel =
            || Channel { sender: watch::Sender::new(None), subscribers: 0, watchers: 0 };
        let channel = channels.entry(id).or_insert_with(new_channel);
        channel.subscribers += 1;
        let receiver = channel.sender.subscribe();
        Subscription { receiver, hub: self.clone(), id, is_watcher: false }
    }

    /// The latest published state. `None` if it has no subscribers or hasn't been read yet.
    pub fn latest(&self, id: u128) -> Option<T> {
        lock(&self.0).get(&id)?.sender.borrow().clone()
    }

    pub fn revision(&self, id: u128) -> Option<i64> {
        self.latest(id).map(|latest| latest.revision())
    }

    /// Publishes a state that came from the database. `known` is the [`revision`](Self::revision)
    /// from before it was read.
    ///
    /// Reads can finish out of order, so an older state is usually stale and is ignored. But if
    /// nothing else was published since this read began, the database itself has rolled back, as it
    /// can in a failover.
    pub fn publish(&self, state: &T, known: Option<i64>) {
        let channels = lock(&self.0);
        let Some(channel) = channels.get(&state.id()) else { return };
        channel.sender.send_if_modified(|latest| {
            let should_publish = latest.as_ref().is_none_or(|last| {
                last.revision() < state.revision()
                    || Some(last.revision()) == known && last != state
            });
            if should_publish {
                *latest = Some(state.clone());
            }
            should_publish
        });
    }

    /// Whether the id has subscribers whose revision differs from `revision`.
    pub fn is_stale(&self, id: u128, revision: i64) -> bool {
        let has_subscribers = lock(&self.0).contains_key(&id);
        has_subscribers && self.revision(id) != Some(revision)
    }

    pub fn ids(&self) -> Vec<u128> {
        lock(&self.0).keys().copied().collect()
    }
}

impl<T: Published> Subscription<T> {
    /// Counts a subscriber who only watches against the limit on watchers.
    pub fn count_as_watcher(&mut self) -> ApiResult<()> {
        let mut channels = lock(&self.hub.0);
        let channel = channels.get_mut(&self.id).filter(|channel| channel.watchers < MAX_WATCHERS);
        let message = || format!("the limit for one {} is {MAX_WATCHERS} watchers", T::NOUN);
        channel.ok_or_else(|| ErrorCode::TooManyWatchers.error(message()))?.watchers += 1;
        self.is_watcher = true;
        Ok(())
    }
}

impl<T> Drop for Subscription<T> {
    fn drop(&mut self) {
        let mut channels = lock(&self.hub.0);
        if let Some(channel) = channels.get_mut(&self.id) {
            channel.subscribers -= 1;
            channel.watchers -= usize::from(self.is_watcher);
            if channel.subscribers == 0 {
                channels.remove(&self.id);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{
        multiplayer::{ClusterTime, RoomTerms},
        protocol::RoomId,
        record::Timestamp,
    };

    #[test]
    fn a_slow_subscriber_sees_only_the_latest_room() {
        let (hub, id) = (Hub::default(), 1);
        let now = ClusterTime { time: 0, wall: Timestamp::from_millis(0) };
        let room = Room::create((RoomId(id), 0), 1, RoomTerms::default(), false, now).unwrap();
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
        assert!(hub.ids().is_empty());
    }
}
