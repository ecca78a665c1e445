//! The history page's main view, shown when no replay is open.

use leptos::prelude::*;

use super::{
    chart::ResultsChart, game_list::GameList, list_state::GameListState, rating::RatingCard,
    standings::Standings, transfer::TransferSection,
};
use crate::app::{Page, components::Face, syncing::RecordsStore};
use crate::engine::{Opponent, Seat};
use crate::i18n::t;
use crate::model::sync::StorageError;

/// The rating, game list and statistics (or an empty state), any storage warnings, and the export
/// and import section.
#[component]
pub fn HistoryOverview(records: RecordsStore, list_state: GameListState) -> impl IntoView {
    let is_empty =
        Memo::new(move |_| records.with_snapshot(|loaded| loaded.games.records.is_empty()));
    let damaged = move || records.with_snapshot(|loaded| loaded.games.damaged).unwrap_or(0);
    let failure = move || records.with_snapshot(|loaded| loaded.error).flatten();
    let filled = move || {
        view! {
            <GameList records list_state />
            <Standings records />
            <ResultsChart records list_state />
        }
    };
    view! {
        <div class="overview" class:has-records=move || is_empty.get() == Some(false) hidden=move || is_empty.get().is_none()>
            <p class="callout" hidden=move || damaged() == 0>
                {move || t!(games_damaged, count = damaged())}
            </p>
            <p class="callout" hidden=move || failure().is_none()>
                {move || failure().map(|error| t!(games_unavailable, full = error == StorageError::Full))}
            </p>
            <div class="empty-state card" hidden=move || is_empty.get() != Some(true) || failure().is_some()>
                <Face name=Seat::Computer(Opponent::LADDER[0]).name() />
                <h2>{t!(no_games)}</h2>
                <p>{t!(no_games_detail)}</p>
                <a class="button primary" href=Page::Play.href()>{t!(play_a_game)}</a>
            </div>
            {move || (is_empty.get() == Some(false)).then(|| view! { <RatingCard records /> })}
            <TransferSection records />
            {move || (is_empty.get() == Some(false)).then(filled)}
        </div>
    }
}
