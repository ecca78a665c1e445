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
        let record =
            Kept::in_slot(saving.watch("fourfall.daily"), t!(daily_record_damaged), saving);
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
        self.note_the_day();
        let saved = self.record.change(|record| {
            change(record);
            true
        });
        saved == Some(true)
    }

    /// Now, and at every midnight from now on.
    pub fn follow_the_calendar(self) {
        self.note_the_day();
        spawn_local(async move {
            loop {
                clock::until_next_utc_day().await;
                self.note_the_day();
            }
        });
    }

    /// The device may have slept through a midnight.
    pub fn note_the_day(self) {
        self.today.set(clock::utc_day());
    }
}
