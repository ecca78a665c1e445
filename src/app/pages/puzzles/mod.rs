//! The `/puzzles` page. It picks a puzzle for the player's rating, unless `?pos=` or `?daily`
//! selects one, or `?rush` opens puzzle rush.

mod calendar;
mod daily;
mod files;
mod messages;
mod rush;
mod store;
#[cfg(test)]
mod tests;
mod trainer;

pub use calendar::StreakCard;
pub use files::{PuzzleList, download_daily};
use leptos::{either::either, prelude::*, task::spawn_local};
pub use messages::goal_text;
pub use rush::best_rush_text;

use self::{files::PuzzleFiles, rush::PuzzleRush, store::PuzzleStore, trainer::PuzzleTrainer};
use crate::app::{Page, components::Deferred, stores::ReadyStore, syncing::SyncStore};
use crate::i18n::t;

/// The `/puzzles` page. It loads the puzzles, and then shows the trainer or puzzle rush.
#[component]
pub fn PuzzlesPage() -> impl IntoView {
    let (loaded, hold) = (RwSignal::new(None), expect_context::<ReadyStore>().hold());
    let (syncing, owner) =
        (SyncStore::from_context(), Owner::current().unwrap_or_default().downgrade());
    spawn_local(async move {
        let (lists, _) = futures::join!(PuzzleFiles::download(), syncing.load_progress());
        // The player may have left the page during the download.
        if let Some(owner) = owner.upgrade() {
            loaded.try_set(Some(owner.with(|| lists.map(PuzzleFiles::new))));
        }
        drop(hold);
    });
    let query = Page::Puzzles.query();
    let is_rush = Memo::new(move |_| query.read().get_str("rush").is_some());
    move || {
        let (files, is_rush) = (loaded.get()?, is_rush.get());
        let store =
            files.filter(|_| !is_rush).and_then(|files| untrack(|| PuzzleStore::new(files)));
        Some(either!((files.filter(|_| is_rush), store),
            (Some(files), _) => view! { <Deferred><PuzzleRush pool=files.rush /></Deferred> },
            (_, Some(store)) => view! { <Deferred><PuzzleTrainer store /></Deferred> },
            _ => view! { <p class="empty-state">{t!(puzzles_not_loaded)}</p> },
        ))
    }
}
