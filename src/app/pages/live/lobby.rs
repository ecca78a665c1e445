//! The lobby, shown at `/live` when the URL names no game.

use leptos::prelude::*;

use super::open_games::{self, OpenGame};
use crate::app::{
    browser::document,
    components::{BoardView, DiscGrid, Face},
    links,
};
use crate::i18n::t;

/// The lobby screen: an "Invite" button and the list of open games.
#[component]
pub fn Lobby() -> impl IntoView {
    let games = open_games::track_open_games();
    let list_item = |game: &OpenGame| {
        view! {
            <li>
                <a class=game.class() href=game.href.clone()>
                    <BoardView grid=DiscGrid::from_game(game.moves) thumbnail=true />
                    {game.caption()}
                </a>
            </li>
        }
    };
    view! {
        <div class=move || if games.read().is_empty() { "lobby stack" } else { "lobby stack has-games" }>
            <div class="card empty-state">
                <Face name="link" />
                <p>{if document::server_stores_games() { t!(live_game_intro) } else { t!(link_game_intro) }}</p>
                <a class="button primary" href=links::live(links::INVITE_FRAGMENT)>{t!(invite_a_friend)}</a>
            </div>
            <h2 hidden=move || games.read().is_empty()>{t!(open_games)}</h2>
            <ul>{move || games.read().iter().map(list_item).collect_view()}</ul>
        </div>
    }
}
