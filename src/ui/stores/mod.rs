//! The app's state: small `Copy` stores, given to components by context.

mod game;
mod notices;
mod saving;
mod settings;

pub use game::GameStore;
use leptos::{ev, prelude::*};
pub use notices::{Notice, Notices};
pub use saving::Saving;
pub use settings::Settings;

use crate::browser::document;

/// Whether the saved state has been loaded. Until then, controls are disabled: a click would be lost.
#[derive(Clone, Copy)]
pub struct Ready(ReadSignal<bool>);

impl Ready {
    pub fn get(self) -> bool {
        self.0.get()
    }
}

/// Makes the stores as the server renders them, and fills them from storage once the page is hydrated.
pub fn provide() {
    let (ready, set_ready) = signal(false);
    let notices = Notices::new();
    let saving = Saving::new(notices);
    let settings = Settings::new(saving);
    let game = GameStore::new(settings, saving, notices);
    provide_context(Ready(ready));
    provide_context(notices);
    provide_context(saving);
    provide_context(settings);
    provide_context(game);

    Effect::new(move || {
        untrack(|| {
            saving.check();
            settings.catch_up();
            game.load();
        });
        set_ready.set(true);
        // After the view has caught up with all of that.
        set_timeout(|| document::set_root_attribute("data-ready", ""), std::time::Duration::ZERO);
    });

    let catch_up = move || {
        settings.catch_up();
        game.catch_up();
    };
    window_event_listener(ev::storage, move |_| catch_up());
    // A page in the back-forward cache hears no storage events.
    window_event_listener(ev::pageshow, move |_| catch_up());
    window_event_listener_untyped("fourfall:update", move |_| {
        notices.show(
            Notice::lasting("A new version of Fourfall is ready.")
                .with_action("Reload", document::reload),
        );
    });
}
