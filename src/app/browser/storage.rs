//! Small versioned JSON documents in `localStorage`, shared by all tabs.

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;

use crate::formats::versioned::{self, Versioned};

/// The error for a failed write: storage is blocked or full, or holds another version's data.
pub struct CannotSave;

/// The result of checking a [`StorageSlot`] for data that this tab hasn't seen.
pub enum News<T> {
    Nothing,
    Value(T),
    /// Unreadable data. It is moved to a backup key if there is room, and otherwise left in place.
    Damaged,
    /// Unreadable data that another tab wrote while this one was open, so probably a newer
    /// release's.
    Foreign,
}

/// One `localStorage` key. Tracks what this tab last saw there, to detect other tabs' writes and to
/// avoid overwriting unreadable data.
pub struct Slot {
    key: &'static str,
    /// The text that this tab last read or wrote.
    seen: Option<String>,
    /// Whether the slot holds unreadable text that hasn't been backed up yet.
    holds_damaged: bool,
    holds_foreign: bool,
    has_been_read: bool,
}

impl Slot {
    pub const fn new(key: &'static str) -> Self {
        Self { key, seen: None, holds_damaged: false, holds_foreign: false, has_been_read: false }
    }

    /// Whether the slot has new text for [`read`](Self::read) to parse. Finding the slot empty
    /// counts as reading it.
    pub fn has_news(&mut self) -> bool {
        let text = read(self.key);
        self.has_been_read |= text.is_none();
        text.is_some() && text != self.seen
    }

    pub fn read<T: Versioned>(&mut self) -> News<T> {
        let text = read(self.key);
        let was_read_before = std::mem::replace(&mut self.has_been_read, true);
        if text == self.seen {
            return News::Nothing;
        }
        self.seen = text;
        (self.holds_damaged, self.holds_foreign) = (false, false);
        match self.seen.as_deref().map(versioned::read) {
            None => News::Nothing,
            Some(Ok(value)) => News::Value(value),
            Some(Err(_)) if was_read_before => {
                self.holds_foreign = true;
                News::Foreign
            }
            Some(Err(_)) => {
                self.holds_damaged = true;
                let _ = self.set_aside();
                News::Damaged
            }
        }
    }

    pub fn write<T: Versioned>(&mut self, value: &T) -> Result<(), CannotSave> {
        if self.holds_foreign {
            return Err(CannotSave);
        }
        self.set_aside()?;
        write(self.key, value)?;
        self.seen = read(self.key);
        Ok(())
    }

    /// Moves unreadable text to a `KEY.damaged.TIMESTAMP` key.
    fn set_aside(&mut self) -> Result<(), CannotSave> {
        if let (true, Some(text)) = (self.holds_damaged, &self.seen) {
            let storage = available()?;
            let key = format!("{}.damaged.{}", self.key, super::clock::now());
            storage
                .set_item(&key, text)
                .and_then(|()| storage.remove_item(self.key))
                .map_err(|_| CannotSave)?;
            (self.seen, self.holds_damaged) = (None, false);
        }
        Ok(())
    }
}

pub fn read(key: &str) -> Option<String> {
    available().ok()?.get_item(key).ok()?
}

pub fn write<T: Versioned>(key: &str, value: &T) -> Result<(), CannotSave> {
    available()?;
    LocalStorage::set(key, versioned::stamp(value)).map_err(|_| CannotSave)
}

pub fn remove(key: &str) {
    if available().is_ok() {
        LocalStorage::delete(key);
    }
}

/// The keys that begin with `prefix`.
pub fn keys(prefix: &str) -> Vec<String> {
    let Ok(storage) = available() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    all.filter(|key| key.starts_with(prefix)).collect()
}

/// The `localStorage` object, unless it is blocked. Check this before calling gloo-storage, which
/// throws if storage is blocked.
pub fn available() -> Result<web_sys::Storage, CannotSave> {
    window().local_storage().ok().flatten().ok_or(CannotSave)
}
