//! Connects a [`RoomStore`] to the feed of its room's changes.

use leptos::prelude::*;

use super::store::RoomStore;
use crate::app::pages::live::{connection::ConnectionState, feed};

/// Keeps `store` up to date and marks results as seen, until the calling component unmounts.
pub fn subscribe(store: RoomStore) {
    feed::subscribe(store);
    let (connection, friends) = (store.connection, store.syncing.friends());
    // The player may have gained a seat, by joining in another tab.
    let is_tracked = Memo::new(move |_| friends.with(|saved| saved.rooms.contains(&store.id)));
    Effect::watch(move || is_tracked.get(), move |_, _, _| connection.reconnect.notify(), false);
    let is_connected = Memo::new(move |_| connection.get() == ConnectionState::Open);
    let is_unseen = Memo::new(move |_| store.room.read().is_some_and(|room| room.unseen));
    Effect::new(move || {
        connection.reconnect.track();
        if is_unseen.get() && is_connected.get() {
            store.mark_seen();
        }
    });
}
