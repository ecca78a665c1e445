//! A reactive value that is derived from the local database, and cached in `localStorage`.

use leptos::prelude::*;

use crate::app::browser::storage::{SlotUpdate, StorageSlot};
use crate::formats::versioned::Versioned;

/// A signal that is shared with other tabs and later visits. The value can always be computed
/// again, so a failed read or write is ignored.
pub struct Cached<T: 'static> {
    value: RwSignal<T>,
    slot: StoredValue<StorageSlot>,
}

impl<T> Copy for Cached<T> {}

impl<T> Clone for Cached<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Versioned + Default + PartialEq + Send + Sync> Cached<T> {
    /// The value is `T::default()` until the first `reload`.
    pub fn new(slot: StoredValue<StorageSlot>) -> Self {
        Self { value: RwSignal::default(), slot }
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        self.value.with(read)
    }

    pub fn set(self, value: T) {
        self.update(|_| value);
    }

    /// Computes a new value from the latest cached value, which another tab may have written.
    pub fn update(self, compute: impl FnOnce(&T) -> T) {
        self.reload();
        let value = self.value.with_untracked(compute);
        if value != *self.value.read_untracked() {
            let _ = self.slot.write_value().write(&value);
            self.value.set(value);
        }
    }

    /// Reads what another tab or an earlier visit has cached.
    pub fn reload(self) {
        if let Some(SlotUpdate::Value(value)) = self.slot.try_update_value(StorageSlot::read) {
            self.value.set(value);
        }
    }
}
