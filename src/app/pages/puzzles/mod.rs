//! The `/puzzles` page. It picks a puzzle for the player's rating, unless `?pos=` or `?daily`
//! selects one.

mod daily;
mod messages;
mod store;
mod trainer;

use std::time::Duration;

use leptos::{either::either, prelude::*, task::spawn_local};

use self::{store::PuzzleStore, trainer::PuzzleTrainer};
use crate::app::{
    browser::{assets, clock::sleep},
    components::Deferred,
    stores::ReadyStore,
    syncing::SyncStore,
};
use crate::engine::puzzle_set::Puzzle;
use crate::i18n::t;

/// The `/puzzles` page. It loads the puzzle set, and then shows the trainer.
#[component]
pub fn PuzzlesPage() -> impl IntoView {
    let (loaded, hold) = (RwSignal::new(None), expect_context::<ReadyStore>().hold());
    let syncing = SyncStore::from_context();
    spawn_local(async move {
        let (puzzles, _) = futures::join!(load(), syncing.load_progress());
        loaded.try_set(Some(puzzles));
        drop(hold);
    });
    move || {
        let store = loaded.get()?.and_then(|puzzles| untrack(|| PuzzleStore::new(puzzles)));
        Some(either!(store,
            Some(store) => view! { <Deferred><PuzzleTrainer store /></Deferred> },
            None => view! { <p class="empty-state">{t!(puzzles_not_loaded)}</p> },
        ))
    }
}

/// Fetches and parses the puzzle set, yielding every few hundred puzzles to keep the page
/// responsive.
async fn load() -> Option<Vec<Puzzle>> {
    let (file, mut puzzles) = (assets::fetch_text("puzzles.txt").await?, Vec::new());
    for puzzle in Puzzle::parse_each(&file)? {
        puzzles.push(puzzle?);
        if puzzles.len() % 400 == 0 {
            sleep(Duration::ZERO).await;
        }
    }
    Some(puzzles)
}
