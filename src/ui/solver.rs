//! The solver's answers as signals. A search lasts only as long as its question and the component that asked.

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::stores::{Notice, Notices};
use crate::{
    browser::{channel::NoAnswer, document, engine_worker},
    engine::{ColumnScores, Game},
};

/// Runs until the calling effect runs again or goes, and tells the player if the engine fails.
pub fn work(task: impl Future<Output = Result<(), NoAnswer>> + 'static) {
    let notices = expect_context::<Notices>();
    let task: std::pin::Pin<Box<dyn Future<Output = _>>> = Box::pin(task);
    spawn_local_scoped_with_cancellation(async move {
        if task.await.is_err() {
            let notice = Notice::lasting("The engine could not be started. Check your connection.");
            notices.show(notice.with_action("Reload", document::reload));
        }
    });
}

/// The scores of a position's columns, so far.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Scoring {
    pub so_far: ColumnScores,
    is_complete: bool,
}

impl Scoring {
    pub fn complete(self) -> Option<ColumnScores> {
        self.is_complete.then_some(self.so_far)
    }
}

pub fn scores(game: Memo<Option<Game>>) -> Memo<Scoring> {
    let found = RwSignal::new((None, Scoring::default()));
    Effect::new(move || {
        let Some(game) = game.get().filter(|game| game.outcome().is_none()) else { return };
        let show =
            move |so_far, is_complete| found.set((Some(game), Scoring { so_far, is_complete }));
        work(async move {
            engine_worker::scores(game, &|so_far| show(so_far, false))
                .await
                .map(|all| show(all, true))
        });
    });
    // What was found for one position is never shown for another, not even for a frame.
    Memo::new(move |_| if found.get().0 == game.get() { found.get().1 } else { Scoring::default() })
}

pub fn best_line(game: Memo<Option<Game>>) -> Memo<Option<Game>> {
    let found = RwSignal::new(None);
    Effect::new(move || {
        let Some(game) = game.get() else { return };
        work(async move {
            engine_worker::best_line(game).await.map(|line| found.set(Some((game, line))))
        });
    });
    Memo::new(move |_| {
        found.get().filter(|&(start, _)| Some(start) == game.get()).map(|(_, line)| line)
    })
}
