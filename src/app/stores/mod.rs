//! The app's state: small `Copy` stores that components get from context.

mod cached;
mod daily;
mod failed_tasks;
mod game;
mod history;
mod notices;
mod offline;
#[cfg(feature = "on-demand")]
mod persisted;
mod persistence;
#[cfg(feature = "on-demand")]
mod progress;
mod ready;
mod settings;
#[cfg(test)]
#[cfg(feature = "on-demand")]
mod tests;

pub use cached::Cached;
pub use daily::DailyStore;
pub use failed_tasks::FailedEngineTasks;
pub use game::{GameStore, REPLY_DELAY};
pub use history::HistoryStore;
use leptos::prelude::*;
pub use notices::{Notice, NoticeStore};
pub use offline::OfflineStore;
#[cfg(feature = "on-demand")]
pub use persisted::{FriendStore, TwoPlayerStore};
pub use persistence::PersistenceStore;
#[cfg(feature = "on-demand")]
pub use progress::ProgressStore;
pub use ready::ReadyStore;
pub use settings::SettingsStore;

/// Creates the stores that every page has, in the default state that the server renders, and puts
/// them in context.
pub fn provide() {
    let notices = NoticeStore::new();
    let persistence = PersistenceStore::new(notices);
    let (settings, history) = (SettingsStore::new(persistence), HistoryStore::new(persistence));
    provide_context(DailyStore::new(persistence));
    provide_context(OfflineStore::new());
    provide_context(FailedEngineTasks::new(notices));
    provide_context(ReadyStore::new());
    provide_context(notices);
    provide_context(persistence);
    provide_context(settings);
    provide_context(history);
    provide_context(GameStore::new(settings, persistence, notices, history));
}

/// Gives the [`PersistenceStore`] the function that reloads the other stores from storage. It is in
/// a chunk because it needs the JSON parser.
#[cfg(feature = "on-demand")]
pub fn install_storage_loader() {
    let (settings, game) = (expect_context::<SettingsStore>(), expect_context::<GameStore>());
    let (daily, history) = (expect_context::<DailyStore>(), expect_context::<HistoryStore>());
    expect_context::<PersistenceStore>().set_loader(move || {
        settings.reload();
        game.reload();
        daily.reload();
        history.reload();
    });
}
