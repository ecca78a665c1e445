//! The store for daily puzzle results and the current date.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::{Saving, kept::Kept};
use crate::{
    app::browser::clock,
    i18n::t,
    model::{record::DailyResult, study::DailyRecord},
};

/// Timers pause while a device sleeps, so a single timer set for midnight could be days late.
const CHECK_THE_DAY: Duration = Duration::from_secs(20);

/// The player's [`DailyRecord`] and the current local date.
#[derive(Clone, Copy)]
pub struct Daily {
    pub(super) record: Kept<DailyRecord>,
    today: RwSignal<i64>,
    is_east_of_utc: StoredValue<bool>,
}

impl Daily {
    pub(super) fn new(persistence: Saving) -> Self {
        let record = Kept::in_slot(
            persistence.watch("fourfall.daily"),
            t!(daily_record_damaged),
            persistence,
        );
        Self { record, today: RwSignal::new(0), is_east_of_utc: StoredValue::new(false) }
    }

    /// The local date, in days since 1970.
    pub fn today(self) -> i64 {
        self.today.get()
    }

    pub fn on(self, day: i64) -> DailyResult {
        self.record.with(|record| record.on(day))
    }

    pub fn streak(self) -> usize {
        self.record.with(|record| record.streak(self.today(), self.is_east_of_utc.get_value()))
    }

    /// Changes the record. Returns whether it was saved.
    pub fn change(self, change: impl FnOnce(&mut DailyRecord)) -> bool {
        self.note_the_day();
        let saved = self.record.change(|record| {
            change(record);
            true
        });
        saved == Some(true)
    }

    /// Sets the date and keeps it up to date.
    pub fn follow_the_calendar(self) {
        self.note_the_day();
        spawn_local(async move {
            loop {
                clock::sleep(clock::rest_of_today().min(CHECK_THE_DAY)).await;
                self.note_the_day();
            }
        });
    }

    /// Reads the date from the clock again. The device may have slept through midnight.
    pub fn note_the_day(self) {
        self.is_east_of_utc.set_value(clock::is_east_of_utc());
        let today = clock::today();
        if self.today.get_untracked() != today {
            self.today.set(today);
        }
    }
}
