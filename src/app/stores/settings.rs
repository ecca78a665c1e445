//! The store for the player's preferences.

use leptos::prelude::*;

use super::PersistenceStore;
use crate::app::browser::{
    document,
    sound::{self, Sound},
    storage::StorageSlot,
};
use crate::i18n::t;
use crate::model::local_play::Preferences;

/// The player's [`Preferences`], saved in `localStorage` and shared between tabs.
#[derive(Clone, Copy)]
pub struct SettingsStore {
    preferences: RwSignal<Preferences>,
    slot: StoredValue<StorageSlot>,
    persistence: PersistenceStore,
}

impl SettingsStore {
    pub(super) fn new(persistence: PersistenceStore) -> Self {
        // `src/server/site/inline_scripts/theme.js` reads this key too.
        let slot = persistence.register_slot("fourfall.preferences");
        Self { preferences: RwSignal::default(), slot, persistence }
    }

    pub fn get(self) -> Preferences {
        self.preferences.get()
    }

    pub fn change(self, change: impl FnOnce(&mut Preferences)) {
        self.persistence.reload();
        let mut preferences = self.preferences.get_untracked();
        change(&mut preferences);
        self.persistence.write(self.slot, &preferences);
        self.apply(preferences);
    }

    pub fn toggle_sound(self) {
        self.change(|preferences| preferences.sound = !preferences.sound);
    }

    /// Plays a sound, unless muted.
    pub fn play_sound(self, sound: Sound) {
        if self.preferences.get_untracked().sound {
            sound::play(sound);
        }
    }

    pub(super) fn reload(self) {
        if let Some(preferences) = self.persistence.read(self.slot, t!(settings_damaged)) {
            self.apply(preferences);
        }
    }

    /// Updates the signal, and the attributes of `<html>` that the styles use.
    fn apply(self, preferences: Preferences) {
        document::set_root_attribute("data-theme", preferences.theme.name());
        document::set_root_attribute("data-board", preferences.board.name());
        document::toggle_attribute("html", "data-outcomes", preferences.outcomes);
        self.preferences.set(preferences);
    }
}
