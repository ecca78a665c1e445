use leptos::prelude::*;

use super::Saving;
use crate::{
    browser::storage::Slot,
    study::{Attempt, PuzzleRecord},
    words::t,
};

/// The player's [`PuzzleRecord`], saved after every change. The pages that need it open it for themselves.
#[derive(Clone, Copy)]
pub struct PuzzleProgress {
    record: RwSignal<PuzzleRecord>,
    slot: StoredValue<Slot>,
    saving: Saving,
}

impl PuzzleProgress {
    pub fn open() -> Self {
        let slot = StoredValue::new(Slot::new("fourfall.puzzles"));
        let progress = Self { record: RwSignal::default(), slot, saving: expect_context() };
        progress.catch_up();
        let listener = window_event_listener_untyped("storage", move |_| progress.catch_up());
        on_cleanup(move || listener.remove());
        progress
    }

    pub fn with<T>(self, read: impl FnOnce(&PuzzleRecord) -> T) -> T {
        self.record.with(read)
    }

    /// Says whether any of the puzzles were new, and have been saved.
    pub fn merge(self, attempts: &[Attempt]) -> bool {
        self.catch_up();
        let Some(added) = self.record.try_update(|record| record.merge(attempts)) else {
            return false;
        };
        let is_saved =
            !attempts.is_empty() && self.saving.write(self.slot, &*self.record.read_untracked());
        is_saved && added > 0
    }

    fn catch_up(self) {
        if let Some(record) = self.saving.read(self.slot, t!(puzzle_record_damaged)) {
            self.record.set(record);
        }
    }
}
