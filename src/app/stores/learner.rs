//! The store for the player's learning progress.

use leptos::prelude::*;

use super::{DailyStore, HistoryStore, persisted::Persisted};
use crate::{
    app::browser::clock,
    i18n::t,
    model::{
        record::{PracticeCard, ProgressEntry, ProgressSet},
        study::{DailyProgress, PuzzleProgress},
    },
};

/// The player's progress in puzzles, lessons and practice.
///
/// Progress is saved in `localStorage`, where a write completes before the tab can close, and is
/// synced from there.
#[derive(Clone, Copy)]
pub struct LearnerStore {
    pub puzzles: Persisted<PuzzleProgress>,
    /// Lesson exercises, and attempts at practice cards.
    pub lessons: Persisted<ProgressSet>,
    daily: Persisted<DailyProgress>,
    history: HistoryStore,
}

impl LearnerStore {
    pub fn load() -> Self {
        Self {
            puzzles: Persisted::new(
                "fourfall.puzzles",
                t!(puzzle_progress_damaged),
                expect_context(),
            )
            .with_auto_reload(),
            lessons: Persisted::new(
                "fourfall.lessons",
                t!(lesson_progress_damaged),
                expect_context(),
            )
            .with_auto_reload(),
            daily: expect_context::<DailyStore>().record,
            history: expect_context(),
        }
    }

    pub fn entries(self) -> Vec<ProgressEntry> {
        let mut all = self.lessons.with(|lessons| lessons.entries().to_vec());
        self.puzzles.with(|record| {
            all.extend(record.attempts().iter().copied().map(ProgressEntry::Puzzle))
        });
        self.daily
            .with(|record| all.extend(record.days().iter().copied().map(ProgressEntry::Daily)));
        all
    }

    /// Merges progress entries. Returns whether any new entry was saved.
    pub fn add(self, entries: &[ProgressEntry]) -> bool {
        let (mut attempts, mut days, mut lesson_entries) = (Vec::new(), Vec::new(), Vec::new());
        for entry in entries {
            match *entry {
                ProgressEntry::Puzzle(attempt) => attempts.push(attempt),
                ProgressEntry::Daily(result) => days.push(result),
                ProgressEntry::Exercise { .. } | ProgressEntry::Practice { .. } => {
                    lesson_entries.push(entry)
                }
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
    pub fn record_practice(self, card: PracticeCard, clean: bool) {
        self.add(&[ProgressEntry::Practice { card, clean, at: clock::timestamp() }]);
    }
}
