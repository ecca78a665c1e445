//! The app's state: small `Copy` stores, given to components by context.

mod game;
mod history;
mod notices;
mod puzzle_progress;
mod ready;
mod saving;
mod settings;

use std::time::Duration;

pub use game::{GameStore, REPLY_PAUSE};
pub use history::History;
use leptos::{prelude::*, task::spawn_local};
pub use notices::{Notice, Notices};
pub use puzzle_progress::PuzzleProgress;
pub use ready::Ready;
pub use saving::Saving;
pub use settings::Settings;

use super::{archivist::Archivist, on_demand};
use crate::browser::{document, navigator};

/// Makes the stores as the server renders them, and fills them from storage once the page is hydrated.
pub fn provide() {
    let (ready, notices, history) = (Ready::new(), Notices::new(), History::new());
    let saving = Saving::new(notices);
    let settings = Settings::new(saving);
    let game = GameStore::new(settings, saving, notices, history);
    let archivist = Archivist { history, settings, game, notices, saving };
    provide_context(ready);
    provide_context(notices);
    provide_context(saving);
    provide_context(settings);
    provide_context(history);
    provide_context(game);
    provide_context(archivist);

    let load = move || {
        untrack(|| {
            saving.check();
            settings.catch_up();
            if settings.get().sound {
                navigator::wake_audio();
            }
            game.load();
            history.catch_up();
            history.call_archivist_if_any();
            if settings.get().opponent_unsent {
                history.call_archivist();
            }
        });
        ready.set();
    };
    // After every other effect has started, so that the whole page takes up the saved state at once.
    Effect::new(move || set_timeout(load, Duration::ZERO));
    Effect::new(move || {
        // Filing and syncing wait for the page, so that a long history does not slow it.
        if ready.has_settled() && history.archivist_is_called() {
            spawn_local(async move { drop(on_demand::rouse(archivist).await) });
        }
    });

    // A page in the back-forward cache hears no storage events, so it catches up when it is shown.
    for event in ["storage", "pageshow"] {
        listen(event, move || {
            settings.catch_up();
            game.catch_up();
            history.catch_up();
        });
    }
    for event in ["online", "visibilitychange"] {
        listen(event, move || history.call_archivist_if_any());
    }
    listen("fourfall:update", move || {
        notices.show(
            Notice::lasting("A new version of Fourfall is ready.")
                .with_action("Reload", document::reload),
        );
    });
}

fn listen(event: &str, handle: impl Fn() + 'static) {
    let handle: Box<dyn Fn()> = Box::new(handle);
    window_event_listener_untyped(event, move |_| handle());
}
