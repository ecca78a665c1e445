use leptos::{prelude::*, task::spawn_local};

use super::Saving;
use crate::{
    browser::{clock, storage::Slot},
    record::DailyResult,
    study::DailyRecord,
    words::t,
};

/// The player's [`DailyRecord`], and which day it is.
#[derive(Clone, Copy)]
pub struct Daily {
    record: RwSignal<DailyRecord>,
    today: RwSignal<i64>,
    slot: StoredValue<Slot>,
    saving: Saving,
}

impl Daily {
    pub(super) fn new(saving: Saving) -> Self {
        let slot = StoredValue::new(Slot::new("fourfall.daily"));
        Self { record: RwSignal::default(), today: RwSignal::new(0), slot, saving }
    }

    pub fn today(self) -> i64 {
        self.today.get()
    }

    pub fn on(self, day: i64) -> DailyResult {
        self.record.read().on(day)
    }

    pub fn streak(self) -> usize {
        self.record.read().streak(self.today())
    }

    pub fn with<T>(self, read: impl FnOnce(&DailyRecord) -> T) -> T {
        self.record.with(read)
    }

    /// Says whether it has been saved.
    pub fn change(self, change: impl FnOnce(&mut DailyRecord)) -> bool {
        self.catch_up();
        self.record.update(change);
        self.saving.write(self.slot, &*self.record.read_untracked())
    }

    /// Catches up now, and at every midnight from now on.
    pub(super) fn load(self) {
        self.catch_up();
        spawn_local(async move {
            loop {
                clock::until_next_utc_day().await;
                self.catch_up();
            }
        });
    }

    /// With other tabs, and with a midnight that the device slept through.
    pub fn catch_up(self) {
        self.today.set(clock::utc_day());
        if let Some(record) = self.saving.read(self.slot, t!(daily_record_damaged)) {
            self.record.set(record);
        }
    }
}
