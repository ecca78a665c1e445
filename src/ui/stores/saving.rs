use leptos::prelude::*;

use super::{Notice, Notices};
use crate::{
    browser::{
        document,
        storage::{self, News, Slot},
    },
    versioned::Versioned,
    words::t,
};

/// Reads and writes storage for the other stores, and tells the player when that goes wrong.
#[derive(Clone, Copy)]
pub struct Saving {
    works: RwSignal<bool>,
    has_warned: StoredValue<bool>,
    notices: Notices,
}

impl Saving {
    pub(super) fn new(notices: Notices) -> Self {
        Self { works: RwSignal::new(true), has_warned: StoredValue::new(false), notices }
    }

    pub fn works(self) -> bool {
        self.works.get()
    }

    pub(super) fn check(self) {
        self.note(storage::available().is_ok());
    }

    /// What another tab, or an earlier visit, has left in a slot. `if_damaged` is for the player.
    pub(super) fn read<T: Versioned>(self, slot: StoredValue<Slot>, if_damaged: &str) -> Option<T> {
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
                self.notices.show(Notice::lasting(if_damaged));
                None
            }
        }
    }

    /// Says whether it worked.
    pub(super) fn write<T: Versioned>(self, slot: StoredValue<Slot>, value: &T) -> bool {
        let is_saved = slot.write_value().write(value).is_ok();
        self.note(is_saved);
        is_saved
    }

    fn note(self, works: bool) {
        self.works.set(works);
        if !works {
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
