//! Tests of the progress queue, its migration from older keys, and the daily streak.

use leptos::prelude::*;

use super::{backups, set_storage_full, store};
use crate::app::{
    browser::{fake, storage},
    stores::{DailyStore, HistoryStore, ProgressStore},
    testing::{Browser, notices},
};
use crate::model::record::{DailyResult, ProgressEntry};

const OLD_DOCUMENTS: [(&str, &str); 3] = [
    ("fourfall.puzzles", include_str!("../../../../tests/fixtures/puzzles-v1.json")),
    ("fourfall.daily", include_str!("../../../../tests/fixtures/daily-v1.json")),
    ("fourfall.lessons", include_str!("../../../../tests/fixtures/progress-v1.json")),
];

fn solved_on(day: i64) -> ProgressEntry {
    ProgressEntry::Daily(DailyResult {
        day,
        local: true,
        misses: 0,
        hinted: false,
        solved: Some(true),
    })
}

#[test]
fn new_progress_stays_queued_across_a_reload_until_it_is_saved() {
    let browser = Browser::with_tab();
    assert!(ProgressStore::new().add(&[solved_on(1)]));
    assert!(expect_context::<HistoryStore>().is_sync_requested());
    browser.open_tab();
    let progress = ProgressStore::new();
    assert_eq!(progress.queue().entries, [solved_on(1)]);
    progress.dequeue(progress.queue());
    assert!(progress.queue().entries.is_empty());
}

#[test]
fn progress_that_is_already_known_is_not_queued() {
    let _browser = Browser::with_tab();
    let progress = ProgressStore::new();
    progress.load(&[solved_on(1)]);
    assert!(!progress.add(&[solved_on(1)]));
    assert!(progress.queue().entries.is_empty());
}

#[test]
fn progress_that_another_tab_adds_during_a_save_stays_queued() {
    let browser = Browser::with_tab();
    let progress = ProgressStore::new();
    progress.add(&[solved_on(1)]);
    let saving = progress.queue();
    browser.open_tab();
    ProgressStore::new().add(&[solved_on(2)]);
    progress.dequeue(saving);
    assert_eq!(progress.queue().entries, [solved_on(2)]);
}

#[test]
fn with_full_storage_progress_is_kept_in_memory_and_the_player_is_warned() {
    let _browser = Browser::with_tab();
    set_storage_full(true);
    let progress = ProgressStore::new();
    progress.add(&[solved_on(1)]);
    assert_eq!(progress.with(<[_]>::to_vec), [solved_on(1)]);
    assert!(expect_context::<HistoryStore>().is_sync_requested());
    assert!(notices()[0].starts_with("Fourfall can’t save"));
}

#[test]
fn each_old_key_is_queued_and_removed_only_after_it_is_saved() {
    // The fixtures hold two attempts, four days and five entries.
    for ((key, text), count) in OLD_DOCUMENTS.into_iter().zip([2, 4, 5]) {
        let _browser = Browser::with_tab();
        store(key, text);
        let progress = ProgressStore::new();
        let queue = progress.queue();
        assert_eq!(queue.entries.len(), count, "{key}");
        assert_eq!(storage::read(key).as_deref(), Some(text));
        progress.dequeue(queue);
        assert_eq!(storage::read(key), None);
    }
}

#[test]
fn an_old_key_that_an_older_tab_rewrites_during_a_save_is_kept() {
    let _browser = Browser::with_tab();
    let ((key, text), progress) = (OLD_DOCUMENTS[0], ProgressStore::new());
    store(key, r#"{"version":1,"attempts":[]}"#);
    let saving = progress.queue();
    store(key, text);
    progress.dequeue(saving);
    assert_eq!(progress.queue().entries.len(), 2);
}

#[test]
fn a_damaged_old_key_is_set_aside_and_reported() {
    let _browser = Browser::with_tab();
    store("fourfall.lessons", "{");
    assert!(ProgressStore::new().queue().entries.is_empty());
    assert_eq!(backups("fourfall.lessons"), ["{"]);
    assert_eq!(notices(), ["We couldn’t read your progress. We’ve kept the damaged copy."]);
}

#[test]
fn a_batch_from_a_newer_release_is_left_for_that_release() {
    let _browser = Browser::with_tab();
    let (key, text) = ("fourfall.history.progress.1", r#"{"version":999,"progress":[]}"#);
    store(key, text);
    let progress = ProgressStore::new();
    progress.dequeue(progress.queue());
    assert_eq!(storage::read(key).as_deref(), Some(text));
    assert!(notices().is_empty());
}

#[test]
fn an_earlier_releases_streak_is_migrated_at_startup() {
    let browser = Browser::new();
    let (key, text) = OLD_DOCUMENTS[1];
    store(key, text);
    // The fixture has the two days before this one solved, and the day before those given up.
    fake::advance(fake::DAY * 20_813);
    browser.open_tab();
    let (history, progress) = (expect_context::<HistoryStore>(), ProgressStore::new());
    history.request_sync_if_needed();
    assert!(history.is_sync_requested());
    progress.load(&progress.queue().entries);
    assert_eq!(expect_context::<DailyStore>().streak().current, 2);
}

#[test]
fn a_streak_survives_one_missed_day_and_ends_as_more_go_by() {
    let _browser = Browser::with_tab();
    let daily = expect_context::<DailyStore>();
    ProgressStore::new().load(&[solved_on(9), solved_on(10)]);
    let streaks = [10, 2, 2].map(|days| {
        fake::advance(fake::DAY * days);
        daily.refresh_date();
        daily.streak().current
    });
    assert_eq!(streaks, [2, 2, 0]);
}

#[test]
fn the_cached_streak_continues_while_the_database_cannot_be_read() {
    let browser = Browser::with_tab();
    ProgressStore::new().load(&[solved_on(9), solved_on(10)]);
    fake::advance(fake::DAY * 11);
    browser.open_tab();
    let (daily, progress) = (expect_context::<DailyStore>(), ProgressStore::new());
    progress.merge(&[]);
    assert_eq!(daily.streak().current, 2);
    progress.add(&[solved_on(11)]);
    assert_eq!(daily.streak().current, 3);
}
