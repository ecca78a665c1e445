//! A reactive value that is saved in `localStorage`.

use leptos::prelude::*;

use super::PersistenceStore;
use crate::{app::browser::storage::StorageSlot, formats::versioned::Versioned};

/// A signal backed by a versioned document in `localStorage`.
pub struct Persisted<T: 'static> {
    value: RwSignal<T>,
    slot: StoredValue<StorageSlot>,
    persistence: PersistenceStore,
    /// The notice to show if the saved document is unreadable.
    damaged_text: &'static str,
}

impl<T> Copy for Persisted<T> {}

impl<T> Clone for Persisted<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Versioned + Default + Send + Sync> Persisted<T> {
    /// The value is `T::default()` until the first `reload`.
    pub(super) fn new(
        key: &'static str,
        damaged_text: &'static str,
        persistence: PersistenceStore,
    ) -> Self {
        Self::from_slot(StoredValue::new(StorageSlot::new(key)), damaged_text, persistence)
    }

    pub(super) fn from_slot(
        slot: StoredValue<StorageSlot>,
        damaged_text: &'static str,
        persistence: PersistenceStore,
    ) -> Self {
        Self { value: RwSignal::default(), slot, persistence, damaged_text }
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        self.value.with(read)
    }

    /// Applies `change`, which returns whether it changed anything. Returns `None` if it didn't,
    /// and otherwise whether the new value was saved.
    pub(super) fn change(self, change: impl FnOnce(&mut T) -> bool) -> Option<bool> {
        self.reload();
        let has_changed = self.value.try_maybe_update(|value| {
            let has_changed = change(value);
            (has_changed, has_changed)
        });
        has_changed?.then(|| self.persistence.write(self.slot, &*self.value.read_untracked()))
    }

    /// Reloads now, and again whenever another tab may have written.
    #[cfg(feature = "on-demand")]
    pub(super) fn with_auto_reload(self) -> Self {
        self.reload();
        for event in ["storage", "pageshow"] {
            window_event_listener_untyped(event, move |_| self.reload());
        }
        self
    }

    pub(super) fn reload(self) {
        if let Some(value) = self.persistence.read(self.slot, self.damaged_text) {
            self.value.set(value);
        }
    }
}
