//! The store for daily puzzle results and the current date.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::{Cached, PersistenceStore};
use crate::app::browser::clock;
use crate::model::{
    record::{DailyResult, ProgressEntry},
    study::{DailyProgress, Streak},
};

/// Timers pause while a device sleeps, so a single timer set for midnight could be days late.
const DATE_CHECK_INTERVAL: Duration = Duration::from_secs(20);

/// The player's [`DailyProgress`] and the current local date.
///
/// The results are a cache of the progress in the local database, so that the header can show the
/// streak without opening it.
#[derive(Clone, Copy)]
pub struct DailyStore {
    results: Cached<DailyProgress>,
    today: RwSignal<i64>,
    is_east_of_utc: StoredValue<bool>,
}

impl DailyStore {
    pub(super) fn new(persistence: PersistenceStore) -> Self {
        let results = Cached::new(persistence.register_slot("fourfall.history.daily"));
        Self { results, today: RwSignal::new(0), is_east_of_utc: StoredValue::new(false) }
    }

    /// The local date, in days since 1970.
    pub fn today(self) -> i64 {
        self.today.get()
    }

    pub fn result_on(self, day: i64) -> DailyResult {
        self.results.with(|results| results.result_on(day))
    }

    pub fn has_results(self) -> bool {
        self.results.with(|results| !results.is_empty())
    }

    pub fn streak(self) -> Streak {
        self.results.with(|results| results.streak(self.today(), self.is_east_of_utc.get_value()))
    }

    /// Adds the daily results among `entries`. The cache only grows, as progress does, so a tab
    /// that hasn't read the local database can't shorten the streak.
    pub(super) fn merge(self, entries: &[ProgressEntry]) {
        self.results.update(|results| results.merged(entries));
    }

    pub(super) fn reload(self) {
        self.results.reload();
    }

    /// Sets the date and keeps it up to date.
    pub fn track_date(self) {
        self.refresh_date();
        spawn_local(async move {
            loop {
                clock::sleep(clock::until_midnight().min(DATE_CHECK_INTERVAL)).await;
                self.refresh_date();
            }
        });
    }

    /// Reads the date from the clock again. The device may have slept through midnight.
    pub fn refresh_date(self) {
        self.is_east_of_utc.set_value(clock::is_east_of_utc());
        let today = clock::today();
        if self.today.get_untracked() != today {
            self.today.set(today);
        }
    }
}
