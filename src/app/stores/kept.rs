//! A reactive value that is saved in `localStorage`.

use leptos::prelude::*;

use super::Saving;
use crate::{app::browser::storage::Slot, formats::versioned::Versioned};

/// A signal backed by a versioned document in `localStorage`.
pub struct Kept<T: 'static> {
    value: RwSignal<T>,
    slot: StoredValue<Slot>,
    saving: Saving,
    /// The notice to show if the saved document is unreadable.
    if_damaged: &'static str,
}

impl<T> Copy for Kept<T> {}

impl<T> Clone for Kept<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Versioned + Default + Send + Sync> Kept<T> {
    /// The value is `T::default()` until the first `reload`.
    pub(super) fn new(key: &'static str, damaged_text: &'static str, persistence: Saving) -> Self {
        Self::in_slot(StoredValue::new(Slot::new(key)), damaged_text, persistence)
    }

    pub(super) fn in_slot(
        slot: StoredValue<Slot>,
        damaged_text: &'static str,
        persistence: Saving,
    ) -> Self {
        Self { value: RwSignal::default(), slot, saving: persistence, if_damaged: damaged_text }
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        self.value.with(read)
    }

    /// Applies `change`, which returns whether it changed anything. Returns `None` if it didn't,
    /// and otherwise whether the new value was saved.
    pub(super) fn change(self, change: impl FnOnce(&mut T) -> bool) -> Option<bool> {
        self.catch_up();
        let has_changed = self.value.try_maybe_update(|value| {
            let has_changed = change(value);
            (has_changed, has_changed)
        });
        has_changed?.then(|| self.saving.write(self.slot, &*self.value.read_untracked()))
    }

    /// Reloads now, and again whenever another tab may have written.
    #[cfg(feature = "on-demand")]
    pub(super) fn followed(self) -> Self {
        self.catch_up();
        for event in ["storage", "pageshow"] {
            window_event_listener_untyped(event, move |_| self.catch_up());
        }
        self
    }

    pub(super) fn catch_up(self) {
        if let Some(value) = self.saving.read(self.slot, self.if_damaged) {
            self.value.set(value);
        }
    }
}
