use leptos::{prelude::*, task::spawn_local};

use super::{Saving, kept::Kept};
use crate::{browser::clock, record::DailyResult, study::DailyRecord, words::t};

/// The player's [`DailyRecord`], and which day it is.
#[derive(Clone, Copy)]
pub struct Daily {
    pub(super) record: Kept<DailyRecord>,
    today: RwSignal<i64>,
}

impl Daily {
    pub(super) fn new(saving: Saving) -> Self {
        let record = Kept::new("fourfall.daily", t!(daily_record_damaged), saving);
        Self { record, today: RwSignal::new(0) }
    }

    pub fn today(self) -> i64 {
        self.today.get()
    }

    pub fn on(self, day: i64) -> DailyResult {
        self.record.with(|it| it.on(day))
    }

    pub fn streak(self) -> usize {
        self.record.with(|it| it.streak(self.today()))
    }

    /// Says whether it has been saved.
    pub fn change(self, change: impl FnOnce(&mut DailyRecord)) -> bool {
        self.today.set(clock::utc_day());
        let saved = self.record.change(|record| {
            change(record);
            true
        });
        saved == Some(true)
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
        self.record.catch_up();
    }
}
