//! The `/history` page: the player's games and statistics, or a replay of one game if the URL has
//! `?pos=`.

mod chart;
mod game_list;
mod import;
mod link_dialog;
mod list_state;
mod messages;
mod overview;
mod rating;
mod replay;
mod standings;
mod transfer;

use leptos::{either::Either, prelude::*, task::spawn_local};

use self::{
    link_dialog::AcceptLinkDialog,
    list_state::GameListState,
    overview::HistoryOverview,
    replay::{Replay, ReplayLink},
};
use crate::app::{
    Page,
    browser::document,
    components::Deferred,
    stores::HistoryStore,
    syncing::{RecordsStore, SYNC_INTERVAL, SyncStore},
};

/// The history page, which shows either the overview or a replay, depending on the query.
#[component]
pub fn HistoryPage() -> impl IntoView {
    let records = RecordsStore::subscribe();
    poll_for_synced_games();
    spawn_local(SyncStore::from_context().save_friend_games());
    let query = Page::History.query();
    let replayed = Memo::new(move |_| ReplayLink::from_query(&query.read()));
    Effect::watch(move || replayed.get(), |_, _, _| document::focus("main"), false);
    // The page's outer element, which is not rendered here, has a different layout for a replay.
    Effect::new(move || {
        document::toggle_attribute(".history", "data-replay", replayed.read().is_some())
    });
    let list_state = GameListState::new(query);
    list_state.reset_on_tab_press();
    let page = move || match replayed.get() {
        Some(link) => {
            list_state.focused_game.set_value(link.id);
            Either::Left(view! { <Replay link records list_state /> })
        }
        None => {
            Either::Right(view! { <Deferred><HistoryOverview records list_state /></Deferred> })
        }
    };
    view! {
        <Deferred><AcceptLinkDialog /></Deferred>
        {page}
    }
}

/// Requests a sync now and at intervals, until the calling component is unmounted.
fn poll_for_synced_games() {
    let history = expect_context::<HistoryStore>();
    history.request_sync();
    let poll = set_interval_with_handle(move || history.request_sync(), SYNC_INTERVAL).ok();
    on_cleanup(move || poll.map_or((), |poll| poll.clear()));
}
