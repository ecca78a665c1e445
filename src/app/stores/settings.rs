//! The store for the player's preferences.

use leptos::prelude::*;

use super::Saving;
use crate::{
    app::browser::{
        document,
        sound::{self, Sound},
        storage::Slot,
    },
    i18n::t,
    model::local_play::Preferences,
};

/// The player's [`Preferences`], saved in `localStorage` and shared between tabs.
#[derive(Clone, Copy)]
pub struct Settings {
    preferences: RwSignal<Preferences>,
    slot: StoredValue<Slot>,
    saving: Saving,
}

impl Settings {
    pub(super) fn new(persistence: Saving) -> Self {
        // `src/server/theme.js` reads this key too.
        Self {
            preferences: RwSignal::default(),
            slot: persistence.watch("fourfall.preferences"),
            saving: persistence,
        }
    }

    pub fn get(self) -> Preferences {
        self.preferences.get()
    }

    pub fn change(self, change: impl FnOnce(&mut Preferences)) {
        self.saving.catch_up();
        let mut preferences = self.preferences.get_untracked();
        change(&mut preferences);
        self.saving.write(self.slot, &preferences);
        self.adopt(preferences);
    }

    pub fn toggle_sound(self) {
        self.change(|preferences| preferences.sound = !preferences.sound);
    }

    /// Plays a sound, unless muted.
    pub fn sound(self, sound: Sound) {
        if self.preferences.get_untracked().sound {
            sound::play(sound);
        }
    }

    pub(super) fn catch_up(self) {
        if let Some(preferences) = self.saving.read(self.slot, t!(settings_damaged)) {
            self.adopt(preferences);
        }
    }

    /// Updates the signal, and the attributes of `<html>` that the styles use.
    fn adopt(self, preferences: Preferences) {
        document::set_root_attribute("data-theme", preferences.theme.name());
        document::set_root_attribute("data-board", preferences.board.name());
        document::flag("html", "data-outcomes", preferences.outcomes);
        self.preferences.set(preferences);
    }
}
