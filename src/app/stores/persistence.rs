//! The store through which the other stores use `localStorage`.

use leptos::prelude::*;

use super::{Notice, NoticeStore};
use crate::app::browser::{
    document,
    storage::{self, SlotUpdate, StorageSlot},
};
use crate::formats::versioned::Versioned;
use crate::i18n::t;

/// The other stores' access to `localStorage`. Shows a notice when a read or a write fails.
#[derive(Clone, Copy)]
pub struct PersistenceStore {
    can_save: RwSignal<bool>,
    has_warned: StoredValue<bool>,
    notices: NoticeStore,
    /// Storage slots that are re-read when another tab writes to them.
    slots: StoredValue<Vec<StoredValue<StorageSlot>>>,
    /// Reloads the stores from `slots`. Its code is only downloaded once there is something to
    /// parse.
    loader: StoredValue<Option<Box<dyn Fn() + Send + Sync>>>,
    /// Never reset. Each `set` notifies subscribers again.
    needs_loader: RwSignal<bool>,
}

impl PersistenceStore {
    pub(super) fn new(notices: NoticeStore) -> Self {
        Self {
            can_save: RwSignal::new(true),
            has_warned: StoredValue::new(false),
            notices,
            slots: StoredValue::default(),
            loader: StoredValue::default(),
            needs_loader: RwSignal::new(false),
        }
    }

    /// Creates a slot that [`reload`](Self::reload) checks for changes.
    pub(super) fn register_slot(self, key: &'static str) -> StoredValue<StorageSlot> {
        let slot = StoredValue::new(StorageSlot::new(key));
        self.slots.write_value().push(slot);
        slot
    }

    /// Loads what other tabs and earlier visits have saved. Returns false if the loader has to be
    /// downloaded first.
    pub fn reload(self) -> bool {
        if let Some(load) = &*self.loader.read_value() {
            load();
            return true;
        }
        let mut has_unread = false;
        // Don't short-circuit: `has_unread` also records that an empty slot has been read.
        for slot in self.slots.get_value() {
            has_unread |= slot.write_value().has_unread();
        }
        if has_unread {
            self.needs_loader.set(true);
        }
        !has_unread
    }

    /// Whether a [`reload`](Self::reload) has needed the loader. Every such call notifies
    /// subscribers.
    pub fn needs_loader(self) -> bool {
        self.needs_loader.get()
    }

    pub(super) fn set_loader(self, load: impl Fn() + Send + Sync + 'static) {
        self.loader.set_value(Some(Box::new(load)));
    }

    pub fn can_save(self) -> bool {
        self.can_save.get()
    }

    pub fn check_available(self) {
        self.set_can_save(storage::local_storage().is_ok());
    }

    /// Reads a value that another tab or an earlier visit saved. Shows `damaged_text` to the player
    /// if the value is unreadable.
    pub(super) fn read<T: Versioned>(
        self,
        slot: StoredValue<StorageSlot>,
        damaged_text: &str,
    ) -> Option<T> {
        match slot.try_update_value(StorageSlot::read)? {
            SlotUpdate::Nothing => None,
            SlotUpdate::Value(value) => Some(value),
            SlotUpdate::OtherVersion => {
                self.has_warned.set_value(true);
                let text = t!(other_version_open);
                self.notices.show(Notice::sticky(text).with_action(t!(reload), document::reload));
                None
            }
            SlotUpdate::Damaged => {
                self.notices.show(Notice::sticky(damaged_text));
                None
            }
        }
    }

    /// Saves a value, and returns whether that succeeded. Never overwrites data that this tab
    /// hasn't read.
    pub(super) fn write<T: Versioned>(self, slot: StoredValue<StorageSlot>, value: &T) -> bool {
        if slot.write_value().has_unread() {
            self.can_save.set(false);
            return false;
        }
        let is_saved = slot.write_value().write(value).is_ok();
        self.set_can_save(is_saved);
        is_saved
    }

    fn set_can_save(self, can_save: bool) {
        self.can_save.set(can_save);
        if !can_save {
            self.warn_once(t!(cannot_save).into());
        }
    }

    /// Shows at most one storage warning per visit, however many writes fail.
    pub fn warn_once(self, text: String) {
        if !self.has_warned.get_value() {
            self.has_warned.set_value(true);
            self.notices.show(Notice::sticky(text));
        }
    }
}
