use leptos::prelude::*;

use crate::{
    browser::clock,
    record::Timestamp,
    study::{Reviews, Schedule},
    ui::{
        reviewer, solver,
        stores::Learner,
        syncing::{Records, Syncing},
    },
};

/// The player's games, and what their reviews have found.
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

    /// Reviews what the idle moments have left, for as long as the calling component lives.
    pub fn catch_up(self) {
        let next = Memo::new(move |_| {
            self.records.with(|it| self.reviews.read().wanted(it).first().map(|&&it| it))
        });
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

    pub fn unreviewed(self) -> usize {
        self.records.with(|it| self.reviews.read().wanted(it).len())
    }

    /// `None` until the history has been read.
    pub fn schedule(self) -> Option<Schedule> {
        let cards = self.records.about(|reading| {
            let moments = self.reviews.read().moments(&reading.contents.records);
            moments.iter().map(|(_, it)| it.card()).collect::<Vec<_>>()
        })?;
        let now = Timestamp::from_millis(clock::now());
        Some(self.learner.lessons.with(|it| Schedule::of(&cards, it.all(), now)))
    }
}
