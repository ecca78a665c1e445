//! The lobby, shown at `/live` when the URL names no game.

use leptos::prelude::*;

use super::open_games::{self, OpenGame};
use crate::app::{
    Page,
    browser::document,
    components::{BoardView, DiscGrid, Face, Icon},
    links,
    stores::GameStore,
    syncing::SyncStore,
};
use crate::engine::Seat;
use crate::i18n::t;
use crate::model::local_play::GameSession;

/// The lobby screen: the ways to play other people, and the list of open games.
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
    let (store, go_to_board) = (expect_context::<GameStore>(), Page::Play.navigate_fn(false));
    let play_here = move |_| {
        let is_playing = |session: &GameSession| session.is_two_player() && session.is_resumable();
        if !store.with(is_playing) {
            store.new_game_against(Seat::Human);
        }
        go_to_board();
    };
    let has_invitation = move || games.read().iter().any(|game| game.is_invitation);
    let fragment = move || {
        if has_invitation() { links::ANOTHER_INVITATION_FRAGMENT } else { links::INVITE_FRAGMENT }
    };
    let friends = SyncStore::from_context().friends();
    let tournament = Memo::new(move |_| friends.with(|saved| saved.tournament));
    view! {
        <div class="lobby stack">
            <section class="card way-to-play">
                <Face name=Seat::Human.name() />
                <h2>{t!(two_players_heading)}</h2>
                <p>{t!(two_players_intro)}</p>
                <button class="button primary" on:click=play_here>{t!(two_players_start)}</button>
            </section>
            <section class="card way-to-play">
                <Face name="link" />
                <h2>{t!(remote_friend_heading)}</h2>
                <p>{if document::server_stores_games() { t!(live_game_intro) } else { t!(link_game_intro) }}</p>
                <a class="button primary" href=move || links::live(fragment())>
                    {move || if has_invitation() { t!(invite_another) } else { t!(invite_a_friend) }}
                </a>
            </section>
            <section class="card way-to-play">
                <span class="row-icon">{Icon::Trophy.view()}</span>
                <h2>{t!(page_tournament)}</h2>
                <p>{t!(description_tournament)}</p>
                <div class="controls">
                    {move || tournament.get().map(|id| view! { <a class="button primary" href=links::tournament(id)>{t!(back_to_your_tournament)}</a> })}
                    <a class="button" href=Page::Join.href()>{t!(page_join)}</a>
                    <a class="button" href=Page::Tournament.href()>{t!(host_a_tournament)}</a>
                </div>
            </section>
            <h2 hidden=move || games.read().is_empty()>{t!(open_games)}</h2>
            <ul>{move || games.read().iter().map(list_item).collect_view()}</ul>
        </div>
    }
}
