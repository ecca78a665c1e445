//! The `/tournament` page. The URL fragment selects the tournament, and the screen within it.

mod create;
mod entry;
mod follow;
mod games;
mod host;
mod invite;
mod messages;
mod overview;
mod podium;
mod projector;
mod standings;
mod store;

use std::time::Duration;

pub use follow::follow_tournament;
use leptos::{
    either::{Either, either},
    prelude::*,
    task::spawn_local_scoped_with_cancellation,
};

use self::{
    create::NewTournament, overview::Overview, projector::Projector, store::TournamentStore,
};
use super::{connection::ConnectionState, feed, room::LiveRoom, widgets::GamePlaceholder};
use crate::app::{
    Page,
    browser::{document, wake_lock::WakeLock},
    links,
    page::navigate_fn,
    syncing::SyncStore,
};
use crate::i18n::t;
use crate::model::protocol::{RoomId, RoomStatus, TournamentId, first_word};

/// How long a player sees their finished game before going back to the standings.
const RESULT_TIME: Duration = Duration::from_secs(5);

/// What the page shows, parsed from the URL fragment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum TournamentRoute {
    New,
    Open(TournamentId),
    InvalidId,
}

/// The screen within an open tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum TournamentScreen {
    Overview,
    Game(RoomId),
    Projector,
}

fn parse_fragment(fragment: &str) -> (TournamentRoute, TournamentScreen) {
    let (id, screen) = fragment.split_once('/').unwrap_or((fragment, ""));
    let route = match id {
        "" => TournamentRoute::New,
        _ => first_word(id).parse().map_or(TournamentRoute::InvalidId, TournamentRoute::Open),
    };
    let screen = match first_word(screen) {
        links::PROJECTOR_FRAGMENT => TournamentScreen::Projector,
        room => room.parse().map_or(TournamentScreen::Overview, TournamentScreen::Game),
    };
    (route, screen)
}

/// The form for a new tournament, or the tournament that the URL names.
#[component]
pub fn TournamentPage() -> impl IntoView {
    follow_tournament(SyncStore::from_context());
    let fragment = Page::Tournament.fragment();
    let route = Memo::new(move |_| parse_fragment(&fragment.read()).0);
    let screen = Memo::new(move |_| parse_fragment(&fragment.read()).1);
    let placeholder = |text: &str| view! { <GamePlaceholder text=text.to_owned() /> };
    let show = move |route| {
        either!((document::server_stores_games(), route),
            (false, _) => placeholder(t!(tournaments_need_a_server)),
            (true, TournamentRoute::New) => NewTournament(),
            (true, TournamentRoute::Open(id)) => view! { <OpenTournament id screen /> },
            (true, TournamentRoute::InvalidId) => placeholder(t!(no_such_tournament)),
        )
    };
    view! { <For each=move || [route.get()] key=|&route| route children=show /> }
}

/// Connects to one tournament, and shows one of its screens.
#[component]
fn OpenTournament(id: TournamentId, screen: Memo<TournamentScreen>) -> impl IntoView {
    let store = TournamentStore::new(
        id,
        Signal::derive(move || screen.get() == TournamentScreen::Projector),
    );
    feed::subscribe(store);
    follow::open_new_games(store);
    keep_screen_on_while_playing(store);
    Effect::watch(
        move || screen.get(),
        |_, _, _| request_animation_frame(|| document::focus_if_lost("main")),
        false,
    );
    let show = move |screen| match screen {
        TournamentScreen::Game(room) => Either::Left(view! { <TournamentGame store room /> }),
        _ => Either::Right(
            view! { <WhenLoaded store is_projector=screen == TournamentScreen::Projector /> },
        ),
    };
    view! { <For each=move || [screen.get()] key=|&screen| screen children=show /> }
}

/// A phone that falls asleep between rounds would miss its next game.
fn keep_screen_on_while_playing(store: TournamentStore) {
    let is_playing = Memo::new(move |_| {
        store.view.read().as_ref().is_some_and(|view| view.status == RoomStatus::Playing)
    });
    Effect::new(move || {
        // This fires when the page becomes visible again, which needs a new lock.
        store.connection.reconnect.track();
        if is_playing.get() {
            spawn_local_scoped_with_cancellation(async {
                let _lock = WakeLock::request().await;
                std::future::pending().await
            });
        }
    });
}

/// The overview or the projector view, with a placeholder until the tournament has loaded.
#[component]
fn WhenLoaded(store: TournamentStore, is_projector: bool) -> impl IntoView {
    let message = Memo::new(move |_| match (store.connection.get(), store.view.read().is_some()) {
        (ConnectionState::NotFound, _) => Some(t!(no_such_tournament)),
        (_, true) => None,
        (ConnectionState::Lost, false) => Some(t!(reconnecting)),
        (_, false) => Some(t!(finding_tournament)),
    });
    move || {
        let text = message.get();
        let initial = store.view.get_untracked().filter(|_| text.is_none());
        let view = initial
            .map(|initial| Memo::new(move |_| store.view.get().unwrap_or_else(|| initial.clone())));
        either!((view, is_projector),
            (Some(view), true) => view! { <Projector store view /> },
            (Some(view), false) => view! { <Overview store view /> },
            (None, _) => view! { <GamePlaceholder text=text.unwrap_or_default().to_owned() /> },
        )
    }
}

/// One of the tournament's games. When the player's own game ends, they go back to the standings.
#[component]
fn TournamentGame(store: TournamentStore, room: RoomId) -> impl IntoView {
    store.open_game.set(Some(room));
    let close = move || _ = store.open_game.try_update(|open| open.take_if(|open| *open == room));
    on_cleanup(close);
    let navigate = StoredValue::new_local(navigate_fn(true));
    let on_end = move || {
        if store.your_game.get_untracked() == Some(room) {
            let go_back = move || {
                _ = navigate.try_with_value(|navigate| navigate(&links::tournament(store.id)))
            };
            set_timeout(go_back, RESULT_TIME);
        }
        close();
    };
    view! { <LiveRoom id=room tournament=store.id on_end /> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fragment_opens_its_screen_even_with_punctuation_after_it() {
        let (id, room) = (TournamentId(0xabc), RoomId(0xdef));
        for (fragment, screen) in [
            (id.to_string(), TournamentScreen::Overview),
            (format!("{id}/{room}"), TournamentScreen::Game(room)),
            (format!("{id}/projector"), TournamentScreen::Projector),
            (format!("{id}/unknown"), TournamentScreen::Overview),
        ] {
            for typed in [fragment.clone(), format!("{fragment}).")] {
                assert_eq!(parse_fragment(&typed), (TournamentRoute::Open(id), screen), "{typed}");
            }
        }
        assert_eq!(parse_fragment("").0, TournamentRoute::New);
        assert_eq!(parse_fragment("abc/projector").0, TournamentRoute::InvalidId);
    }
}
