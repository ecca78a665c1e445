use std::time::Duration;

use leptos::prelude::*;

use crate::browser::document;

/// Whether the saved state has been loaded. Until then, controls are disabled: a click would be lost.
#[derive(Clone, Copy)]
pub struct Ready {
    loaded: RwSignal<bool>,
    settled: RwSignal<bool>,
    /// How many things the page is still waiting for.
    holds: StoredValue<u32>,
}

impl Ready {
    pub(super) fn new() -> Self {
        Self {
            loaded: RwSignal::new(false),
            settled: RwSignal::new(false),
            holds: StoredValue::new(1),
        }
    }

    pub fn get(self) -> bool {
        self.loaded.get()
    }

    /// Whether the page that was opened first has all that it needs.
    pub(super) fn has_settled(self) -> bool {
        self.settled.get()
    }

    pub(super) fn set(self) {
        self.loaded.set(true);
        self.release();
    }

    /// Keeps `<html data-ready>` back until a matching [`release`](Self::release).
    pub fn hold(self) {
        *self.holds.write_value() += 1;
    }

    pub fn release(self) {
        // After the view has caught up, and had the chance to take holds of its own.
        let release = move || {
            *self.holds.write_value() -= 1;
            if self.holds.get_value() == 0 && !self.settled.get_untracked() {
                self.settled.set(true);
                document::set_root_attribute("data-ready", "");
            }
        };
        set_timeout(release, Duration::ZERO);
    }
}
