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

/// Reads and writes storage for the other stores, and tells the player when that goes wrong.
#[derive(Clone, Copy)]
pub struct Saving {
    works: RwSignal<bool>,
    has_warned: StoredValue<bool>,
    notices: Notices,
    /// Those of the stores that every page has.
    watched: StoredValue<Vec<StoredValue<Slot>>>,
    /// Reads them all. It is downloaded only once there is something to read.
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

    /// A slot that [`catch_up`](Self::catch_up) looks after.
    pub(super) fn watch(self, key: &'static str) -> StoredValue<Slot> {
        let slot = StoredValue::new(Slot::new(key));
        self.watched.write_value().push(slot);
        slot
    }

    /// Takes up what other tabs and earlier visits have saved. False if that must wait for the reader.
    pub fn catch_up(self) -> bool {
        if let Some(load) = &*self.reader.read_value() {
            load();
            return true;
        }
        let mut has_unread = false;
        // Each is asked, so that each knows if it was empty.
        for slot in self.watched.get_value() {
            has_unread |= slot.write_value().has_news();
        }
        if has_unread {
            self.wants_reader.set(true);
        }
        !has_unread
    }

    /// Tracks each [`catch_up`](Self::catch_up) that had to wait.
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

    /// What another tab, or an earlier visit, has left in a slot. `if_damaged` is for the player.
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

    /// Says whether it worked. It never overwrites what has not been read.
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

    /// One word on storage is enough for a visit, however many things then fail.
    pub fn warn_once(self, text: String) {
        if !self.has_warned.get_value() {
            self.has_warned.set_value(true);
            self.notices.show(Notice::lasting(text));
        }
    }
}
