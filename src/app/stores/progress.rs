//! The store for the player's progress in puzzles, lessons and practice.
//!
//! Progress lives in the local database (IndexedDB). A write there is asynchronous, so new entries
//! are first queued in `localStorage`, where a write completes before the tab can close.

use leptos::prelude::*;

use super::{DailyStore, HistoryStore, Notice, NoticeStore, PersistenceStore};
use crate::app::browser::{clock, random, storage};
use crate::formats::versioned;
use crate::i18n::t;
use crate::model::{
    record::{Deck, PendingProgress, PracticeCard, ProgressEntry, ProgressSet},
    study::{Exercise, PuzzleProgress},
};

/// Each queued batch has its own key, so that tabs can't overwrite each other's entries.
const PENDING_PREFIX: &str = "fourfall.history.progress.";
/// The keys under which earlier releases stored progress. They are emptied like queued batches.
const OLD_KEYS: [&str; 3] = ["fourfall.puzzles", "fourfall.daily", "fourfall.lessons"];

/// This tab's view of the player's progress. `SyncStore::refresh_progress` loads and saves it.
#[derive(Clone, Copy)]
pub struct ProgressStore {
    all: RwSignal<ProgressSet>,
    is_loaded: StoredValue<bool>,
    daily: DailyStore,
    history: HistoryStore,
    notices: NoticeStore,
    persistence: PersistenceStore,
}

/// A snapshot of the entries that are waiting to be saved in the local database.
#[derive(Default)]
pub struct ProgressQueue {
    pub entries: Vec<ProgressEntry>,
    /// The key and text of each batch in `localStorage`.
    batches: Vec<(String, String)>,
}

impl ProgressStore {
    pub fn new() -> Self {
        Self {
            all: RwSignal::default(),
            is_loaded: StoredValue::new(false),
            daily: expect_context(),
            history: expect_context(),
            notices: expect_context(),
            persistence: expect_context(),
        }
    }

    /// Whether a `localStorage` key holds entries that are waiting to be saved.
    pub fn is_queue_key(key: &str) -> bool {
        key.starts_with(PENDING_PREFIX) || OLD_KEYS.contains(&key)
    }

    pub fn is_loaded(self) -> bool {
        self.is_loaded.get_value()
    }

    pub fn with<T>(self, read: impl FnOnce(&[ProgressEntry]) -> T) -> T {
        self.all.with(|all| read(all.entries()))
    }

    pub fn puzzles(self) -> PuzzleProgress {
        self.with(PuzzleProgress::new)
    }

    /// Adds entries that were made or imported in this tab. Returns whether any was new.
    pub fn add(self, entries: &[ProgressEntry]) -> bool {
        let is_new = self.merge(entries);
        if is_new {
            let key = format!("{PENDING_PREFIX}{:x}", random::seed());
            if storage::write(&key, &PendingProgress::new(entries)).is_err() {
                self.persistence.warn_once(t!(cannot_save).into());
            }
            self.history.request_sync();
        }
        is_new
    }

    /// Records an attempt at a practice card.
    pub fn record_practice(self, card: PracticeCard, clean: bool) {
        self.add(&[ProgressEntry::Practice { card, clean, at: clock::timestamp() }]);
    }

    /// Makes a practice card of the position in a drill or training game, if the player has just
    /// gone wrong there.
    pub fn record_slip(self, exercise: &Exercise) {
        if exercise.wrong_move().is_some() {
            self.record_practice(
                PracticeCard { deck: Deck::Opening, position: exercise.game },
                false,
            );
        }
    }

    /// Merges in the entries that were read from the local database, and marks the store as loaded.
    pub fn load(self, entries: &[ProgressEntry]) {
        self.is_loaded.set_value(true);
        self.merge(entries);
    }

    /// Reads the batches that any tab, open or closed, has queued. An unreadable document under one
    /// of the `OLD_KEYS` is set aside and reported.
    pub fn queue(self) -> ProgressQueue {
        let mut queue = ProgressQueue::default();
        for key in storage::keys("fourfall.").into_iter().filter(|key| Self::is_queue_key(key)) {
            let Some(text) = storage::read(&key) else { continue };
            if let Ok(batch) = versioned::read::<PendingProgress>(&text) {
                queue.entries.extend(batch.into_entries());
                queue.batches.push((key, text));
            } else if OLD_KEYS.contains(&&*key) && storage::set_aside(&key, &text).is_ok() {
                // An unreadable batch is left in place, because a newer release may have written
                // it.
                self.report_damage();
            }
        }
        queue
    }

    /// Removes entries from the queue, once they are in the local database.
    pub fn dequeue(self, saved: ProgressQueue) {
        for (key, text) in saved.batches {
            // A tab of an earlier release may have added to its key since.
            if storage::read(&key) == Some(text) {
                storage::remove(&key);
            }
        }
    }

    pub fn report_damage(self) {
        self.notices.show(Notice::sticky(t!(progress_damaged)));
    }

    /// Merges entries into this tab's memory without queueing them. Returns whether any was new.
    pub fn merge(self, entries: &[ProgressEntry]) -> bool {
        let has_changed = self.all.try_maybe_update(|all| {
            let has_changed = !all.merge(entries).is_empty();
            (has_changed, has_changed)
        });
        self.daily.merge(entries);
        has_changed == Some(true)
    }
}
