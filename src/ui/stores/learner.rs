use leptos::prelude::*;

use super::{Daily, History, Saving};
use crate::{
    browser::storage::Slot,
    record::{Effort, Efforts},
    study::PuzzleRecord,
    versioned::Versioned,
    words::t,
};

/// The player's progress in puzzles, lessons and practice.
///
/// It is saved in `localStorage`, where a write is done before the tab can close, and synced from there.
#[derive(Clone, Copy)]
pub struct Learner {
    pub puzzles: Kept<PuzzleRecord>,
    /// Exercises, and tries at cards.
    pub lessons: Kept<Efforts>,
    daily: Daily,
    history: History,
}

impl Learner {
    pub fn open() -> Self {
        let learner = Self {
            puzzles: Kept::open("fourfall.puzzles", t!(puzzle_record_damaged)),
            lessons: Kept::open("fourfall.lessons", t!(lesson_record_damaged)),
            daily: expect_context(),
            history: expect_context(),
        };
        for event in ["storage", "pageshow"] {
            window_event_listener_untyped(event, move |_| {
                learner.puzzles.catch_up();
                learner.lessons.catch_up();
            });
        }
        learner
    }

    pub fn all(self) -> Vec<Effort> {
        let mut all = self.lessons.with(|it| it.all().to_vec());
        self.puzzles.with(|it| all.extend(it.attempts().iter().copied().map(Effort::Puzzle)));
        self.daily.with(|it| all.extend(it.days().iter().copied().map(Effort::Daily)));
        all
    }

    /// Says whether any were new, and have been saved.
    pub fn add(self, efforts: &[Effort]) -> bool {
        let (mut attempts, mut days, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for effort in efforts {
            match *effort {
                Effort::Puzzle(attempt) => attempts.push(attempt),
                Effort::Daily(result) => days.push(result),
                Effort::Exercise { .. } | Effort::Practice { .. } => others.push(effort),
            }
        }
        let has_new_days = untrack(|| self.daily.with(Clone::clone)).merge(&days);
        let saved = [
            self.puzzles.change(|it| it.merge(&attempts)),
            self.lessons.change(|it| !it.merge(others).is_empty()),
            has_new_days && self.daily.change(|it| _ = it.merge(&days)),
        ];
        if saved.contains(&true) {
            self.history.call();
        }
        saved.contains(&true)
    }
}

/// A document of storage, as a signal.
pub struct Kept<T: 'static> {
    value: RwSignal<T>,
    slot: StoredValue<Slot>,
    saving: Saving,
    if_damaged: &'static str,
}

impl<T> Copy for Kept<T> {}

impl<T> Clone for Kept<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Versioned + Default + Send + Sync> Kept<T> {
    fn open(key: &'static str, if_damaged: &'static str) -> Self {
        let slot = StoredValue::new(Slot::new(key));
        let kept = Self { value: RwSignal::default(), slot, saving: expect_context(), if_damaged };
        kept.catch_up();
        kept
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        self.value.with(read)
    }

    /// `change` says whether it changed anything. This says whether that has been saved.
    fn change(self, change: impl FnOnce(&mut T) -> bool) -> bool {
        self.catch_up();
        let has_changed = self.value.try_maybe_update(|value| {
            let has_changed = change(value);
            (has_changed, has_changed)
        });
        has_changed == Some(true) && self.saving.write(self.slot, &*self.value.read_untracked())
    }

    fn catch_up(self) {
        if let Some(value) = self.saving.read(self.slot, self.if_damaged) {
            self.value.set(value);
        }
    }
}
