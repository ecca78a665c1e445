use leptos::prelude::*;

use super::{Notice, Notices};
use crate::{
    browser::{
        document,
        storage::{self, News, Slot},
    },
    versioned::Versioned,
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

    /// What another tab, or an earlier visit, has left in a slot. `name` is for the player: "saved game".
    pub(super) fn read<T: Versioned>(self, slot: StoredValue<Slot>, name: &str) -> Option<T> {
        match slot.try_update_value(Slot::read)? {
            News::Nothing => None,
            News::Value(value) => Some(value),
            News::Foreign => {
                self.has_warned.set_value(true);
                let text = "Another tab is running a different version of Fourfall, so this one cannot save.";
                self.notices.show(Notice::lasting(text).with_action("Reload", document::reload));
                None
            }
            News::Damaged => {
                let text = format!(
                    "Your {name} could not be read. The damaged copy has been set aside, not deleted."
                );
                self.notices.show(Notice::lasting(text));
                None
            }
        }
    }

    pub(super) fn write<T: Versioned>(self, slot: StoredValue<Slot>, value: &T) {
        let saved = slot.write_value().write(value);
        self.note(saved.is_ok());
    }

    fn note(self, works: bool) {
        self.works.set(works);
        if !works {
            self.warn_once("Fourfall cannot save: this browser’s storage is blocked or full. You can still play.".into());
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
