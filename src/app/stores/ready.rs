//! The store that tracks the page's startup.

use std::time::Duration;

use leptos::prelude::*;

use crate::app::browser::document;
#[cfg(test)]
use crate::app::browser::fake::set_timeout;

/// The page's startup state. Controls stay disabled until the saved state has loaded, because an
/// earlier click would be lost.
#[derive(Clone, Copy)]
pub struct ReadyStore {
    loaded: RwSignal<bool>,
    settled: RwSignal<bool>,
    guard_count: StoredValue<u32>,
}

/// A guard for unfinished startup work. The page doesn't settle, or set `<html data-ready>`, until
/// every guard is dropped.
#[must_use]
pub struct ReadyGuard(ReadyStore);

impl ReadyStore {
    pub(super) fn new() -> Self {
        Self {
            loaded: RwSignal::new(false),
            settled: RwSignal::new(false),
            guard_count: StoredValue::new(0),
        }
    }

    /// Whether the saved state has loaded.
    pub fn get(self) -> bool {
        self.loaded.get()
    }

    /// Whether the first page has finished loading, including its chunks.
    pub fn has_settled(self) -> bool {
        self.settled.get()
    }

    pub fn mark_loaded(self) {
        let _guard = self.hold();
        self.loaded.set(true);
    }

    /// Keeps the page from settling until the guard is dropped.
    pub fn hold(self) -> ReadyGuard {
        *self.guard_count.write_value() += 1;
        ReadyGuard(self)
    }
}

impl Drop for ReadyGuard {
    fn drop(&mut self) {
        let ReadyStore { loaded, settled, guard_count } = self.0;
        // Release in a later task, so that the view can update and take its own guards first.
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
