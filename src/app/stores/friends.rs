//! The store for games with friends.

use leptos::prelude::*;

use super::PersistenceStore;
#[cfg(test)]
use crate::app::browser::fake::window_event_listener_untyped;
use crate::{app::browser::storage::StorageSlot, i18n::t, model::multiplayer::FriendGames};

/// Any `fourfall.history.` key makes the play page download the chunk that lists these games.
const KEY: &str = "fourfall.history.friends";

/// The saved [`FriendGames`] data: what this browser remembers about games with friends.
#[derive(Clone, Copy)]
pub struct FriendStore {
    games: RwSignal<FriendGames>,
    slot: StoredValue<StorageSlot>,
    persistence: PersistenceStore,
}

impl FriendStore {
    /// Loads the data now, and again whenever another tab may have written it.
    pub fn load() -> Self {
        let slot = StoredValue::new(StorageSlot::new(KEY));
        let store = Self { games: RwSignal::default(), slot, persistence: expect_context() };
        store.reload();
        for event in ["storage", "pageshow"] {
            window_event_listener_untyped(event, move |_| store.reload());
        }
        store
    }

    pub fn with<T>(self, read: impl FnOnce(&FriendGames) -> T) -> T {
        self.games.with(read)
    }

    pub fn change(self, change: impl FnOnce(&mut FriendGames)) {
        self.reload();
        let mut games = self.games.get_untracked();
        change(&mut games);
        if games != *self.games.read_untracked() {
            self.persistence.write(self.slot, &games);
            self.games.set(games);
        }
    }

    fn reload(self) {
        if let Some(games) = self.persistence.read(self.slot, t!(friend_games_damaged)) {
            self.games.set(games);
        }
    }
}
