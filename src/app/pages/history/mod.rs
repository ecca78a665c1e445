//! The `/history` page: the player's games and statistics, or a replay of one game if the URL has
//! `?pos=`.

mod chart;
mod game_list;
mod import;
mod invitation;
mod messages;
mod overview;
mod place;
mod rating;
mod replay;
mod standings;
mod transfer;

use leptos::{either::Either, prelude::*, task::spawn_local};

use self::{invitation::Invitation, overview::Overview, place::Place, replay::Replay};
use crate::{
    app::{
        Page,
        browser::document,
        components::Later,
        links,
        stores::History,
        syncing::{POLL, Records, Syncing},
    },
    model::record::GameId,
};

/// The history page, which shows either the overview or a replay, depending on the query.
#[component]
pub fn HistoryPage() -> impl IntoView {
    let records = Records::follow();
    look_for_games_from_elsewhere();
    spawn_local(Syncing::from_context().collect_games_with_friends());
    let query = Page::History.query();
    let replayed = Memo::new(move |_| {
        let query = query.read();
        let id: Option<GameId> = query.get_str("id").and_then(|id| id.parse().ok());
        query.get_str("pos").map(|_| {
            (
                links::game(&query, "pos"),
                id,
                links::set_up(&query),
                links::palette(&query),
                links::ending(&query),
            )
        })
    });
    Effect::watch(move || replayed.get(), |_, _, _| document::focus("main"), false);
    // The page's outer element, which is not rendered here, has a different layout for a replay.
    Effect::new(move || document::flag(".history", "data-replay", replayed.read().is_some()));
    let list_state = Place::new(query);
    let page = move || match replayed.get() {
        Some(((full_game, link_error), id, set_up, palette, ended)) => {
            list_state.at.set_value(id);
            Either::Left(
                view! { <Replay full_game link_error id set_up palette ended records list_state /> },
            )
        }
        None => Either::Right(view! { <Later><Overview records list_state /></Later> }),
    };
    view! {
        <Later><Invitation /></Later>
        {page}
    }
}

/// Requests a sync now and at intervals, until the calling component is unmounted.
fn look_for_games_from_elsewhere() {
    let history = expect_context::<History>();
    history.request_sync();
    let poll = set_interval_with_handle(move || history.request_sync(), POLL).ok();
    on_cleanup(move || poll.map_or((), |poll| poll.clear()));
}
