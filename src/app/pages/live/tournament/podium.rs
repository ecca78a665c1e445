//! The end of a tournament: the podium, and the file of results.

use leptos::{prelude::*, task::spawn_local};

use super::{
    messages::{format_points, player_name},
    store::{TournamentStore, ViewMemo},
};
use crate::app::{
    api,
    browser::{files, transport::call_with_timeout},
    syncing::ROOM_CALL_TIMEOUT,
};
use crate::i18n::t;
use crate::model::{protocol::Standing, tournament::to_csv};

const MAX_NAMES_ON_STEP: usize = 3;

/// The first three places. Players who are level share a step, and a player needs a point to be on
/// one.
#[component]
pub fn Podium(view: ViewMemo) -> impl IntoView {
    let steps = move || {
        let view = view.get();
        let step = |rank: usize| {
            let is_on_step = |standing: &&Standing| standing.rank == rank && standing.points > 0.0;
            let players: Vec<_> = view.standings.iter().filter(is_on_step).collect();
            let points = format_points(players.first()?.points);
            let name = |player: &&Standing| view! { <bdi>{player_name(player.name)}</bdi>" " };
            let names = players.iter().take(MAX_NAMES_ON_STEP).map(name).collect_view();
            let others = players.len().saturating_sub(MAX_NAMES_ON_STEP);
            Some(view! {
                <li data-place=rank.to_string()>
                    <span class="podium-step"><b>{rank.to_string()}</b>" "<small>{t!(podium_points, score = points)}</small></span>" "
                    <span class="podium-names">{names}{(others > 0).then(|| view! { <bdi>{format!("+{others}")}</bdi> })}</span>
                </li>
            })
        };
        (1..=3).filter_map(step).collect_view()
    };
    view! { <ol class="podium" aria-label=t!(podium)>{steps}</ol> }
}

#[component]
pub fn DownloadButton(store: TournamentStore) -> impl IntoView {
    let download = move |_| {
        spawn_local(async move {
            let call = api::get_tournament(store.id.to_string(), None, false, true);
            let view = call_with_timeout(ROOM_CALL_TIMEOUT, call).await.ok();
            let saved = view.and_then(|view| {
                files::download(&format!("{}.csv", view.name), "text/csv", &to_csv(&view)?).ok()
            });
            if saved.is_none() {
                store.connection.show_notice(t!(request_failed));
            }
        });
    };
    view! { <button class="button" on:click=download>{t!(download_results)}</button> }
}
