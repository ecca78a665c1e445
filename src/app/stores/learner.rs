//! The store for the player's learning progress.

use leptos::prelude::*;

use super::{Daily, History, kept::Kept};
use crate::{
    app::browser::clock,
    i18n::t,
    model::{
        record::{Card, Effort, Efforts},
        study::{DailyRecord, PuzzleRecord},
    },
};

/// The player's progress in puzzles, lessons and practice.
///
/// Progress is saved in `localStorage`, where a write completes before the tab can close, and is
/// synced from there.
#[derive(Clone, Copy)]
pub struct Learner {
    pub puzzles: Kept<PuzzleRecord>,
    /// Lesson exercises, and attempts at practice cards.
    pub lessons: Kept<Efforts>,
    daily: Kept<DailyRecord>,
    history: History,
}

impl Learner {
    pub fn open() -> Self {
        Self {
            puzzles: Kept::new("fourfall.puzzles", t!(puzzle_record_damaged), expect_context())
                .followed(),
            lessons: Kept::new("fourfall.lessons", t!(lesson_record_damaged), expect_context())
                .followed(),
            daily: expect_context::<Daily>().record,
            history: expect_context(),
        }
    }

    pub fn all(self) -> Vec<Effort> {
        let mut all = self.lessons.with(|lessons| lessons.all().to_vec());
        self.puzzles
            .with(|record| all.extend(record.attempts().iter().copied().map(Effort::Puzzle)));
        self.daily.with(|record| all.extend(record.days().iter().copied().map(Effort::Daily)));
        all
    }

    /// Merges progress entries. Returns whether any new entry was saved.
    pub fn add(self, entries: &[Effort]) -> bool {
        let (mut attempts, mut days, mut lesson_entries) = (Vec::new(), Vec::new(), Vec::new());
        for entry in entries {
            match *entry {
                Effort::Puzzle(attempt) => attempts.push(attempt),
                Effort::Daily(result) => days.push(result),
                Effort::Exercise { .. } | Effort::Practice { .. } => lesson_entries.push(entry),
            }
        }
        let saved = [
            self.puzzles.change(|record| record.merge(&attempts)),
            self.lessons.change(|lessons| !lessons.merge(lesson_entries).is_empty()),
            self.daily.change(|record| record.merge(&days)),
        ];
        // Sync even if saving failed, because the local database may still have room.
        if saved.iter().any(Option::is_some) {
            self.history.request_sync();
        }
        saved.contains(&Some(true))
    }

    /// Records an attempt at a practice card.
    pub fn note_try(self, card: Card, clean: bool) {
        self.add(&[Effort::Practice { card, clean, at: clock::timestamp() }]);
    }
}
