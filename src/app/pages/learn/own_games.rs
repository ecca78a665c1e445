//! The data that practice and insights are derived from.

use leptos::prelude::*;

use crate::{
    app::{
        browser::clock,
        reviewer, solver,
        stores::Learner,
        syncing::{Records, Syncing},
    },
    i18n::t,
    model::{
        record::Record,
        study::{Reviews, Schedule},
    },
};

/// The player's games, the findings of their reviews, and the player's learning progress.
#[derive(Clone, Copy)]
pub struct OwnGames {
    pub records: Records,
    pub reviews: RwSignal<Reviews>,
    pub learner: Learner,
}

impl OwnGames {
    pub fn follow() -> Self {
        let (records, reviews) = (Records::follow(), RwSignal::new(reviewer::cached()));
        Self { records, reviews, learner: Syncing::from_context().learner() }
    }

    /// Reviews the games that the idle-time reviewer hasn't reached, until the calling component is
    /// unmounted.
    pub fn catch_up(self) {
        let next = Memo::new(move |_| self.unreviewed().first().copied());
        Effect::new(move || {
            if let Some(record) = next.get() {
                solver::work(async move {
                    let mut reviews = self.reviews.get_untracked();
                    reviewer::review(&record, &mut reviews)
                        .await
                        .map(|()| self.reviews.set(reviews))
                });
            }
        });
    }

    pub fn unreviewed(self) -> Vec<Record> {
        self.learner.lessons.with(|progress| {
            self.records.with(|records| {
                self.reviews.read().wanted(records, progress.all()).into_iter().copied().collect()
            })
        })
    }

    /// `None` until the game history has loaded.
    pub fn schedule(self) -> Option<Schedule> {
        let cards = self.records.about(|snapshot| {
            let moments = self.reviews.read().moments(&snapshot.contents.records);
            moments
                .iter()
                .map(|(record, moment)| (moment.card(), record.finished_at))
                .collect::<Vec<_>>()
        })?;
        let now = clock::timestamp();
        Some(self.learner.lessons.with(|progress| Schedule::of(&cards, progress.all(), now)))
    }

    /// Says how many cards are due, or when the next card will be.
    pub fn standing(self) -> String {
        let Some(schedule) = self.schedule() else { return String::new() };
        match (schedule.due.len(), schedule.later.first()) {
            (0, None) => t!(practice_has_nothing).into(),
            (0, Some(at)) => t!(practice_comes_back, written = clock::date_and_time(at.millis())),
            (count, _) => t!(practice_is_due, count),
        }
    }
}
