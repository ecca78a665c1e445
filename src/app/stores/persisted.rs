//! Stores for the `localStorage` documents that only on-demand code uses.

use leptos::prelude::*;

use super::PersistenceStore;
#[cfg(test)]
use crate::app::browser::fake::window_event_listener_untyped;
use crate::app::browser::storage::StorageSlot;
use crate::formats::versioned::Versioned;
use crate::i18n::t;
use crate::model::{local_play::TwoPlayers, multiplayer::FriendGames};

/// What this browser remembers about games with remote friends.
pub type FriendStore = Persisted<FriendGames>;
/// The names and scores of the people who play at this screen.
pub type TwoPlayerStore = Persisted<TwoPlayers>;

impl FriendStore {
    pub fn load() -> Self {
        // Any `fourfall.history.` key makes the play page download the chunk that lists these games.
        Self::new("fourfall.history.friends", t!(friend_games_damaged))
    }
}

impl TwoPlayerStore {
    pub fn load() -> Self {
        Self::new("fourfall.two-players", t!(settings_damaged))
    }
}

/// A signal that is saved in `localStorage`, and shared between tabs.
pub struct Persisted<T: 'static> {
    value: RwSignal<T>,
    slot: StoredValue<StorageSlot>,
    /// What to tell the player if the saved value is unreadable.
    damaged_text: &'static str,
    persistence: PersistenceStore,
}

impl<T> Copy for Persisted<T> {}

impl<T> Clone for Persisted<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Versioned + Clone + Default + PartialEq + Send + Sync> Persisted<T> {
    /// Loads the value now, and again whenever another tab may have written it.
    fn new(key: &'static str, damaged_text: &'static str) -> Self {
        let (value, slot) = (RwSignal::default(), StoredValue::new(StorageSlot::new(key)));
        let store = Self { value, slot, damaged_text, persistence: expect_context() };
        store.reload();
        for event in ["storage", "pageshow"] {
            window_event_listener_untyped(event, move |_| store.reload());
        }
        store
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        self.value.with(read)
    }

    pub fn change(self, change: impl FnOnce(&mut T)) {
        self.reload();
        let mut value = self.value.get_untracked();
        change(&mut value);
        if value != *self.value.read_untracked() {
            self.persistence.write(self.slot, &value);
            self.value.set(value);
        }
    }

    fn reload(self) {
        if let Some(value) = self.persistence.read(self.slot, self.damaged_text) {
            self.value.set(value);
        }
    }
}
