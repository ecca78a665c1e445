//! The store for daily puzzle results and the current date.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::{PersistenceStore, persisted::Persisted};
use crate::{
    app::browser::clock,
    i18n::t,
    model::{record::DailyResult, study::DailyProgress},
};

/// Timers pause while a device sleeps, so a single timer set for midnight could be days late.
const DATE_CHECK_INTERVAL: Duration = Duration::from_secs(20);

/// The player's [`DailyProgress`] and the current local date.
#[derive(Clone, Copy)]
pub struct DailyStore {
    pub(super) record: Persisted<DailyProgress>,
    today: RwSignal<i64>,
    is_east_of_utc: StoredValue<bool>,
}

impl DailyStore {
    pub(super) fn new(persistence: PersistenceStore) -> Self {
        let record = Persisted::from_slot(
            persistence.register_slot("fourfall.daily"),
            t!(daily_progress_damaged),
            persistence,
        );
        Self { record, today: RwSignal::new(0), is_east_of_utc: StoredValue::new(false) }
    }

    /// The local date, in days since 1970.
    pub fn today(self) -> i64 {
        self.today.get()
    }

    pub fn result_on(self, day: i64) -> DailyResult {
        self.record.with(|record| record.result_on(day))
    }

    pub fn streak(self) -> usize {
        self.record.with(|record| record.streak(self.today(), self.is_east_of_utc.get_value()))
    }

    /// Changes the record. Returns whether it was saved.
    pub fn change(self, change: impl FnOnce(&mut DailyProgress)) -> bool {
        self.refresh_date();
        let saved = self.record.change(|record| {
            change(record);
            true
        });
        saved == Some(true)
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
