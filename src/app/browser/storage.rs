//! Small versioned JSON documents in `localStorage`, shared by all tabs.

#[cfg(not(test))]
use gloo_storage::{LocalStorage, Storage as _};

#[cfg(test)]
pub use super::fake::{LocalStorage, local_storage};
use crate::formats::versioned::{self, Versioned};

/// The error for a failed write: storage is blocked or full, or holds another version's data.
pub struct SaveError;

/// The result of checking a [`StorageSlot`] for data that this tab hasn't seen.
pub enum SlotUpdate<T> {
    Nothing,
    Value(T),
    /// Unreadable data. It is moved to a backup key if there is room, and otherwise left in place.
    Damaged,
    /// Unreadable data that another tab wrote while this one was open, so probably a newer
    /// release's.
    OtherVersion,
}

/// One `localStorage` key. Tracks what this tab last saw there, to detect other tabs' writes and to
/// avoid overwriting unreadable data.
pub struct StorageSlot {
    key: &'static str,
    /// The text that this tab last read or wrote.
    last_seen: Option<String>,
    /// Whether the slot holds unreadable text that hasn't been backed up yet.
    holds_damaged: bool,
    holds_other_version: bool,
    has_been_read: bool,
}

impl StorageSlot {
    pub const fn new(key: &'static str) -> Self {
        Self {
            key,
            last_seen: None,
            holds_damaged: false,
            holds_other_version: false,
            has_been_read: false,
        }
    }

    /// Whether the slot has new text for [`read`](Self::read) to parse. Finding the slot empty
    /// counts as reading it.
    pub fn has_unread(&mut self) -> bool {
        let text = read(self.key);
        self.has_been_read |= text.is_none();
        text.is_some() && text != self.last_seen
    }

    pub fn read<T: Versioned>(&mut self) -> SlotUpdate<T> {
        let text = read(self.key);
        let was_read_before = std::mem::replace(&mut self.has_been_read, true);
        if text == self.last_seen {
            return SlotUpdate::Nothing;
        }
        self.last_seen = text;
        (self.holds_damaged, self.holds_other_version) = (false, false);
        match self.last_seen.as_deref().map(versioned::read) {
            None => SlotUpdate::Nothing,
            Some(Ok(value)) => SlotUpdate::Value(value),
            Some(Err(_)) if was_read_before => {
                self.holds_other_version = true;
                SlotUpdate::OtherVersion
            }
            Some(Err(_)) => {
                self.holds_damaged = true;
                let _ = self.back_up_damaged();
                SlotUpdate::Damaged
            }
        }
    }

    pub fn write<T: Versioned>(&mut self, value: &T) -> Result<(), SaveError> {
        if self.holds_other_version {
            return Err(SaveError);
        }
        self.back_up_damaged()?;
        write(self.key, value)?;
        self.last_seen = read(self.key);
        Ok(())
    }

    fn back_up_damaged(&mut self) -> Result<(), SaveError> {
        if let (true, Some(text)) = (self.holds_damaged, &self.last_seen) {
            set_aside(self.key, text)?;
            (self.last_seen, self.holds_damaged) = (None, false);
        }
        Ok(())
    }
}

pub fn read(key: &str) -> Option<String> {
    local_storage().ok()?.get_item(key).ok()?
}

pub fn write<T: Versioned>(key: &str, value: &T) -> Result<(), SaveError> {
    local_storage()?;
    LocalStorage::set(key, versioned::stamp(value)).map_err(|_| SaveError)
}

/// Moves a key's unreadable text to `KEY.damaged.TIMESTAMP`.
pub fn set_aside(key: &str, text: &str) -> Result<(), SaveError> {
    let (storage, backup) = (local_storage()?, format!("{key}.damaged.{}", super::clock::now()));
    storage.set_item(&backup, text).and_then(|()| storage.remove_item(key)).map_err(|_| SaveError)
}

pub fn remove(key: &str) {
    if local_storage().is_ok() {
        LocalStorage::delete(key);
    }
}

/// The keys that begin with `prefix`.
pub fn keys(prefix: &str) -> Vec<String> {
    let Ok(storage) = local_storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    all.filter(|key| key.starts_with(prefix)).collect()
}

/// The `localStorage` object, unless it is blocked. Check this before calling gloo-storage, which
/// throws if storage is blocked.
#[cfg(not(test))]
pub fn local_storage() -> Result<web_sys::Storage, SaveError> {
    leptos::prelude::window().local_storage().ok().flatten().ok_or(SaveError)
}
