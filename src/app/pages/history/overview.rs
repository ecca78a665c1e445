//! The history page's main view, shown when no replay is open.

use leptos::prelude::*;

use super::{
    chart::Chart, game_list::GameList, place::Place, rating::Rating, standings::Standings,
    transfer::Transfer,
};
use crate::{
    app::{
        Page,
        components::{Face, Later},
        syncing::Records,
    },
    engine::{Opponent, Seat},
    i18n::t,
    model::sync::StorageError,
};

/// The rating, game list and statistics (or an empty state), any storage warnings, and the export
/// and import section.
#[component]
pub fn Overview(records: Records, list_state: Place) -> impl IntoView {
    let is_empty = Memo::new(move |_| records.about(|loaded| loaded.contents.records.is_empty()));
    let damaged = move || records.about(|loaded| loaded.contents.damaged).unwrap_or(0);
    let failure = move || records.about(|loaded| loaded.failure).flatten();
    let filled = move || {
        view! {
            <Rating records />
            <GameList records list_state />
            <Standings records />
            <Chart records list_state />
        }
    };
    view! {
        <div class="overview" class:filled=move || is_empty.get() == Some(false) hidden=move || is_empty.get().is_none()>
            <p class="callout" hidden=move || damaged() == 0>
                {move || t!(games_damaged, count = damaged())}
            </p>
            <p class="callout" hidden=move || failure().is_none()>
                {move || failure().map(|error| t!(games_unavailable, full = error == StorageError::Full))}
            </p>
            <div class="empty-state card" hidden=move || is_empty.get() != Some(true) || failure().is_some()>
                <Face of=Seat::Computer(Opponent::LADDER[0]).name() />
                <h2>{t!(no_games)}</h2>
                <p>{t!(no_games_detail)}</p>
                <a class="button primary" href=Page::Play.href()>{t!(play_a_game)}</a>
            </div>
            {move || (is_empty.get() == Some(false)).then(filled)}
            <Later><Transfer records /></Later>
        </div>
    }
}
