//! Takes a player to their game when a round starts, from any page of the app.

use std::cell::Cell;

use leptos::prelude::*;

use super::store::TournamentStore;
use crate::app::{
    Page,
    browser::{document, sound::Sound},
    links,
    page::navigate_fn,
    pages::live::{feed, widgets::on_window_events},
    stores::SettingsStore,
    syncing::SyncStore,
};
use crate::model::protocol::RoomId;

thread_local! {
    static IS_FOLLOWING: Cell<bool> = const { Cell::new(false) };
    /// The last game that this tab opened by itself. A player who leaves it isn't pulled back.
    static OPENED_GAME: Cell<Option<RoomId>> = const { Cell::new(None) };
}

/// Watches the player's tournament while they are on another page, such as a review. Later calls do
/// nothing.
pub fn follow_tournament(syncing: SyncStore) {
    if !document::server_stores_games() || IS_FOLLOWING.replace(true) {
        return;
    }
    let friends = syncing.friends();
    syncing.with_app_owner(|| {
        let (page, is_visible) = (Page::current(), RwSignal::new(!document().hidden()));
        on_window_events(&["visibilitychange"], move || is_visible.set(!document().hidden()));
        let fragment = Page::Tournament.fragment();
        let followed = Memo::new(move |_| {
            let id = friends.with(|saved| saved.tournament)?;
            let is_on_screen =
                page.get() == Page::Tournament && fragment.read().starts_with(&id.to_string());
            (is_visible.get() && !is_on_screen).then_some(id)
        });
        Effect::new(move || {
            let Some(id) = followed.get() else { return };
            untrack(|| {
                let store = TournamentStore::new(id, Signal::stored(false));
                feed::subscribe(store);
                open_new_games(store);
            });
        });
    });
}

/// Opens each of the player's games as it starts, until the calling component unmounts.
pub fn open_new_games(store: TournamentStore) {
    let (page, settings) = (Page::current(), expect_context::<SettingsStore>());
    let (push, replace) = (navigate_fn(false), navigate_fn(true));
    Effect::new(move || {
        let Some(room) = store.your_game.get().filter(|_| !store.is_projector.get()) else {
            return;
        };
        let is_open = location().hash().is_ok_and(|hash| hash.contains(&room.to_string()));
        if OPENED_GAME.replace(Some(room)) == Some(room) || is_open {
            return;
        }
        untrack(|| {
            settings.play_sound(Sound::YourTurn);
            // Within the tournament, Back shouldn't step through every round.
            let navigate = if page.get() == Page::Tournament { &replace } else { &push };
            navigate(&links::tournament_game(store.id, room));
        });
    });
}
