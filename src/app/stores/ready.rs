use std::time::Duration;

use leptos::prelude::*;

use crate::app::browser::document;

/// Whether the saved state has been loaded. Until then, controls are disabled: a click would be lost.
#[derive(Clone, Copy)]
pub struct Ready {
    loaded: RwSignal<bool>,
    settled: RwSignal<bool>,
    holds: StoredValue<u32>,
}

/// Something that the page is waiting for. It keeps `<html data-ready>` back until it is dropped.
#[must_use]
pub struct Hold(Ready);

impl Ready {
    pub(super) fn new() -> Self {
        Self {
            loaded: RwSignal::new(false),
            settled: RwSignal::new(false),
            holds: StoredValue::new(0),
        }
    }

    pub fn get(self) -> bool {
        self.loaded.get()
    }

    /// Whether the page that was opened first has all that it needs.
    pub fn has_settled(self) -> bool {
        self.settled.get()
    }

    pub fn set(self) {
        let _guard = self.hold();
        self.loaded.set(true);
    }

    pub fn hold(self) -> Hold {
        *self.holds.write_value() += 1;
        Hold(self)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let Ready { loaded, settled, holds: guard_count } = self.0;
        // After the view has caught up, and had the chance to take holds of its own.
        let release = move || {
            *guard_count.write_value() -= 1;
            if guard_count.get_value() == 0 && loaded.get_untracked() && !settled.get_untracked() {
                settled.set(true);
                document::set_root_attribute("data-ready", "");
            }
        };
        set_timeout(release, Duration::ZERO);
    }
}
