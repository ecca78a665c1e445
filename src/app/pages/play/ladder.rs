//! The ladder dialog, which lists every opponent in order of strength.

use leptos::prelude::*;

use super::opponents::TurnOrderSelect;
use crate::app::{
    components::Face,
    rating::{PlaySuggestedButton, RatingSummary},
    stores::GameStore,
    syncing::RecordsStore,
};
use crate::engine::Seat;
use crate::i18n::{seat_description, seat_label, t};
use crate::model::{game_history::RatingHistory, local_play::GameSession};

/// The contents of the ladder dialog: the player's rating, and a button for each opponent.
#[component]
pub fn LadderPanel() -> impl IntoView {
    let ratings = RecordsStore::subscribe().rating_history();
    let is_loaded = Memo::new(move |_| ratings.read().is_some());
    let list = move || {
        view! {
            <RatingSummary ratings />
            // Submitting a `method="dialog"` form closes the enclosing dialog.
            <form class="stack" method="dialog"><PlaySuggestedButton ratings on_play=|| () /></form>
            <TurnOrderSelect id="ladder-order" />
            <form class="ladder" method="dialog">{Seat::all().map(|seat| ladder_entry(seat, ratings)).collect_view()}</form>
            <p class="small-print">{t!(ladder_note)}</p>
        }
    };
    move || is_loaded.get().then(list)
}

fn ladder_entry(seat: Seat, ratings: Memo<Option<RatingHistory>>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let opponent = seat.opponent();
    let check = move |predicate: fn(&RatingHistory, _) -> bool| {
        let ratings = ratings.read();
        ratings.as_ref().zip(opponent).is_some_and(|(history, level)| predicate(history, level))
    };
    let is_beaten = move || check(RatingHistory::has_beaten);
    let is_suggested = move || check(|history, opponent| history.suggestion() == opponent);
    view! {
        <button
            class:beaten=is_beaten
            class:suggested=is_suggested
            aria-current=move || (store.with(GameSession::opponent) == seat).then_some("true")
            on:click=move |_| store.new_game_against(seat)
        >
            <Face name=seat.name() />
            <strong>{seat_label(seat)}</strong>
            <span class="opponent-description">{seat_description(seat)}</span>
            <span class="ladder-rating">{opponent.map(|opponent| opponent.rating().to_string())}</span>
            <span class="badge" hidden=move || !is_suggested()>{t!(play_next_badge)}</span>
            <span class="visually-hidden" hidden=move || !is_beaten()>{t!(opponent_beaten)}</span>
        </button>
    }
}
