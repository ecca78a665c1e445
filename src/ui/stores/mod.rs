//! The app's state: small `Copy` stores, given to components by context.

mod daily;
#[cfg(feature = "parts")]
mod friends;
mod game;
mod history;
mod kept;
#[cfg(feature = "parts")]
mod learner;
mod notices;
mod offline;
mod ready;
mod saving;
mod settings;
mod stalled;

use std::time::Duration;

pub use daily::Daily;
#[cfg(feature = "parts")]
pub use friends::FriendStore;
pub use game::{GameStore, REPLY_PAUSE};
pub use history::History;
#[cfg(feature = "parts")]
pub use learner::Learner;
use leptos::prelude::*;
pub use notices::{Notice, Notices};
pub use offline::Offline;
pub use ready::Ready;
pub use saving::Saving;
pub use settings::Settings;
pub use stalled::Stalled;

use crate::{
    browser::{document, navigator},
    words::t,
};

/// Makes the stores as the server renders them, and fills them from storage once the page is hydrated.
pub fn provide() {
    let (ready, notices, history) = (Ready::new(), Notices::new(), History::new());
    let saving = Saving::new(notices);
    let settings = Settings::new(saving);
    let game = GameStore::new(settings, saving, notices, history);
    let (offline, stalled) = (Offline::new(), Stalled::new(notices));
    let daily = Daily::new(saving);
    provide_context(daily);
    provide_context(offline);
    provide_context(stalled);
    provide_context(ready);
    provide_context(notices);
    provide_context(saving);
    provide_context(settings);
    provide_context(history);
    provide_context(game);

    let load = move || {
        untrack(|| {
            saving.check();
            settings.catch_up();
            if settings.get().sound {
                navigator::wake_audio();
            }
            game.load();
            daily.load();
            history.catch_up();
            history.call_if_any();
            if settings.get().opponent_unsent {
                history.call();
            }
        });
        // A page in the back-forward cache hears no storage events, so it catches up when it is shown.
        for event in ["storage", "pageshow"] {
            listen(event, move || {
                settings.catch_up();
                game.catch_up();
                daily.catch_up();
                history.catch_up();
            });
        }
        for event in ["online", "visibilitychange"] {
            listen(event, move || history.call_if_any());
        }
        listen("visibilitychange", move || daily.catch_up());
        listen("online", move || stalled.try_again());
        listen("fourfall:offline", move || offline.catch_up());
        ready.set();
    };
    // After every other effect has started, so that the whole page takes up the saved state at once.
    Effect::new(move || set_timeout(load, Duration::ZERO));
    listen("fourfall:update", move || {
        notices.show(Notice::lasting(t!(new_version)).with_action(t!(reload), document::reload));
    });
}

fn listen(event: &str, handle: impl Fn() + 'static) {
    let handle: Box<dyn Fn()> = Box::new(handle);
    window_event_listener_untyped(event, move |_| handle());
}
