//! The data that practice and insights are derived from.

use leptos::prelude::*;

use crate::app::{
    browser::clock,
    reviewer, solver,
    stores::ProgressStore,
    syncing::{RecordsStore, SyncStore},
};
use crate::i18n::t;
use crate::model::{
    record::Record,
    study::{PracticeSchedule, ReviewCache},
};

/// The player's games, the findings of their reviews, and the player's learning progress.
#[derive(Clone, Copy)]
pub struct OwnGamesStore {
    pub records: RecordsStore,
    pub reviews: RwSignal<ReviewCache>,
    pub progress: ProgressStore,
}

impl OwnGamesStore {
    pub fn new() -> Self {
        let (records, reviews) = (RecordsStore::subscribe(), RwSignal::new(reviewer::cached()));
        Self { records, reviews, progress: SyncStore::from_context().progress() }
    }

    /// Reviews the games that the idle-time reviewer hasn't reached, until the calling component is
    /// unmounted.
    pub fn review_pending(self) {
        let next = Memo::new(move |_| self.unreviewed().first().copied());
        Effect::new(move || {
            if let Some(record) = next.get() {
                solver::spawn_task(async move {
                    let mut reviews = self.reviews.get_untracked();
                    reviewer::review(&record, &mut reviews).await?;
                    self.reviews.set(reviews);
                    Ok(())
                });
            }
        });
    }

    pub fn unreviewed(self) -> Vec<Record> {
        self.progress.with(|entries| {
            self.records.with(|records| {
                self.reviews.read().pending(records, entries).into_iter().copied().collect()
            })
        })
    }

    /// `None` until the game history has loaded.
    pub fn schedule(self) -> Option<PracticeSchedule> {
        let cards = self.records.with_snapshot(|snapshot| {
            let moments = self.reviews.read().moments(&snapshot.games.records);
            let cards = moments.iter().map(|(record, moment)| (moment.card(), record.finished_at));
            cards.collect::<Vec<_>>()
        })?;
        let now = clock::timestamp();
        Some(self.progress.with(|entries| PracticeSchedule::new(&cards, entries, now)))
    }

    /// Says how many games are still being reviewed, if any are.
    pub fn pending_text(self) -> Option<String> {
        let count = self.unreviewed().len();
        (count > 0).then(|| t!(insights_in_progress, count))
    }

    /// Says how many cards are due, or when the next card will be.
    pub fn schedule_text(self) -> String {
        let Some(schedule) = self.schedule() else { return String::new() };
        if let Some(pending) = self.pending_text().filter(|_| schedule.due.is_empty()) {
            return pending;
        }
        match (schedule.due.len(), schedule.upcoming.first()) {
            (0, None) => t!(practice_empty).into(),
            (0, Some(at)) => t!(practice_next_due, value = clock::format_date_time(at.millis())),
            (count, _) => t!(practice_due_count, count),
        }
    }
}
