//! The store through which the other stores use `localStorage`.

use leptos::prelude::*;

use super::{Notice, Notices};
use crate::{
    app::browser::{
        document,
        storage::{self, News, Slot},
    },
    formats::versioned::Versioned,
    i18n::t,
};

/// The other stores' access to `localStorage`. Shows a notice when a read or a write fails.
#[derive(Clone, Copy)]
pub struct Saving {
    works: RwSignal<bool>,
    has_warned: StoredValue<bool>,
    notices: Notices,
    /// Storage slots that are re-read when another tab writes to them.
    watched: StoredValue<Vec<StoredValue<Slot>>>,
    /// Reloads the stores from `slots`. Its code is only downloaded once there is something to
    /// parse.
    reader: StoredValue<Option<Box<dyn Fn() + Send + Sync>>>,
    wants_reader: RwSignal<bool>,
}

impl Saving {
    pub(super) fn new(notices: Notices) -> Self {
        Self {
            works: RwSignal::new(true),
            has_warned: StoredValue::new(false),
            notices,
            watched: StoredValue::default(),
            reader: StoredValue::default(),
            wants_reader: RwSignal::new(false),
        }
    }

    /// Creates a slot that [`reload`](Self::reload) checks for changes.
    pub(super) fn watch(self, key: &'static str) -> StoredValue<Slot> {
        let slot = StoredValue::new(Slot::new(key));
        self.watched.write_value().push(slot);
        slot
    }

    /// Loads what other tabs and earlier visits have saved. Returns false if the loader has to be
    /// downloaded first.
    pub fn catch_up(self) -> bool {
        if let Some(load) = &*self.reader.read_value() {
            load();
            return true;
        }
        let mut has_unread = false;
        // Don't short-circuit: `has_unread` also records that an empty slot has been read.
        for slot in self.watched.get_value() {
            has_unread |= slot.write_value().has_news();
        }
        if has_unread {
            self.wants_reader.set(true);
        }
        !has_unread
    }

    /// Whether a [`reload`](Self::reload) has needed the loader. Every such call notifies
    /// subscribers.
    pub fn wants_reader(self) -> bool {
        self.wants_reader.get()
    }

    pub(super) fn set_reader(self, load: impl Fn() + Send + Sync + 'static) {
        self.reader.set_value(Some(Box::new(load)));
    }

    pub fn works(self) -> bool {
        self.works.get()
    }

    pub fn check(self) {
        self.note(storage::available().is_ok());
    }

    /// Reads a value that another tab or an earlier visit saved. Shows `damaged_text` to the player
    /// if the value is unreadable.
    pub(super) fn read<T: Versioned>(
        self,
        slot: StoredValue<Slot>,
        damaged_text: &str,
    ) -> Option<T> {
        match slot.try_update_value(Slot::read)? {
            News::Nothing => None,
            News::Value(value) => Some(value),
            News::Foreign => {
                self.has_warned.set_value(true);
                let text = t!(other_version_open);
                self.notices.show(Notice::lasting(text).with_action(t!(reload), document::reload));
                None
            }
            News::Damaged => {
                self.notices.show(Notice::lasting(damaged_text));
                None
            }
        }
    }

    /// Saves a value, and returns whether that succeeded. Never overwrites data that this tab
    /// hasn't read.
    pub(super) fn write<T: Versioned>(self, slot: StoredValue<Slot>, value: &T) -> bool {
        if slot.write_value().has_news() {
            self.works.set(false);
            return false;
        }
        let is_saved = slot.write_value().write(value).is_ok();
        self.note(is_saved);
        is_saved
    }

    fn note(self, can_save: bool) {
        self.works.set(can_save);
        if !can_save {
            self.warn_once(t!(cannot_save).into());
        }
    }

    /// Shows at most one storage warning per visit, however many writes fail.
    pub fn warn_once(self, text: String) {
        if !self.has_warned.get_value() {
            self.has_warned.set_value(true);
            self.notices.show(Notice::lasting(text));
        }
    }
}
