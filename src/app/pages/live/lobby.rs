//! The lobby, shown at `/live` when the URL names no game.

use leptos::prelude::*;

use super::open_games::{self, OpenGame};
use crate::{
    app::{
        browser::document,
        components::{Board, Face, Picture},
        links,
    },
    i18n::t,
};

/// The lobby screen: an "Invite" button and the list of open games.
#[component]
pub fn Lobby() -> impl IntoView {
    let games = open_games::follow();
    let list_item = |game: &OpenGame| {
        view! {
            <li>
                <a class=game.class() href=game.href.clone()>
                    <Board picture=Picture::of(game.moves) small=true />
                    {game.caption()}
                </a>
            </li>
        }
    };
    view! {
        <div class=move || if games.read().is_empty() { "lobby stack" } else { "lobby stack has-games" }>
            <div class="card empty-state">
                <Face of="link" />
                <p>{if document::server_keeps_games() { t!(about_rooms) } else { t!(about_letters) }}</p>
                <a class="button primary" href=links::live(links::INVITE)>{t!(invite_a_friend)}</a>
            </div>
            <h2 hidden=move || games.read().is_empty()>{t!(open_games)}</h2>
            <ul>{move || games.read().iter().map(list_item).collect_view()}</ul>
        </div>
    }
}
