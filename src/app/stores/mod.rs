//! The app's state: small `Copy` stores that components get from context.

mod daily;
#[cfg(feature = "on-demand")]
mod friends;
mod game;
mod history;
mod kept;
#[cfg(feature = "on-demand")]
mod learner;
mod notices;
mod offline;
mod ready;
mod saving;
mod settings;
mod stalled;

pub use daily::Daily;
#[cfg(feature = "on-demand")]
pub use friends::FriendStore;
pub use game::{GameStore, REPLY_PAUSE};
pub use history::History;
#[cfg(feature = "on-demand")]
pub use learner::Learner;
use leptos::prelude::*;
pub use notices::{Notice, Notices};
pub use offline::Offline;
pub use ready::Ready;
pub use saving::Saving;
pub use settings::Settings;
pub use stalled::Stalled;

/// Creates the stores that every page has, in the default state that the server renders, and puts
/// them in context.
pub fn provide() {
    let notices = Notices::new();
    let persistence = Saving::new(notices);
    let (settings, history) = (Settings::new(persistence), History::new(persistence));
    provide_context(Daily::new(persistence));
    provide_context(Offline::new());
    provide_context(Stalled::new(notices));
    provide_context(Ready::new());
    provide_context(notices);
    provide_context(persistence);
    provide_context(settings);
    provide_context(history);
    provide_context(GameStore::new(settings, persistence, notices, history));
}

/// Gives the [`PersistenceStore`] the function that reloads the other stores from storage. It is in
/// a chunk because it needs the JSON parser.
#[cfg(feature = "on-demand")]
pub fn learn_to_read() {
    let (settings, game) = (expect_context::<Settings>(), expect_context::<GameStore>());
    let (daily, history) = (expect_context::<Daily>(), expect_context::<History>());
    expect_context::<Saving>().set_reader(move || {
        settings.catch_up();
        game.catch_up();
        daily.record.catch_up();
        history.catch_up();
    });
}
