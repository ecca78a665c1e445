//! The `/ladder` page: every computer opponent, with the trophies that the player has won.

use leptos::prelude::*;

use super::play::TurnOrderSelect;
use crate::app::{
    Page,
    browser::clock,
    components::{Face, Icon},
    rating::{PlaySuggestedButton, RatingSummary},
    stores::GameStore,
    syncing::RecordsStore,
};
use crate::engine::{Opponent, Seat};
use crate::i18n::{seat_description, seat_name, t};
use crate::model::game_history::{RatingHistory, Trophy};

/// The player's rating, the ladder as one path, and the classic opponents beside it.
#[component]
pub fn LadderPage() -> impl IntoView {
    let ratings = RecordsStore::subscribe().rating_history();
    let is_loaded = Memo::new(move |_| ratings.read().is_some());
    let trophy_count = move || {
        let won = ratings.read().as_ref().map_or(0, RatingHistory::trophy_count);
        t!(trophy_count, won, count = Opponent::ALL.len())
    };
    let entry = move |opponent| view! { <li><OpponentButton opponent ratings /></li> };
    let content = move || {
        view! {
            <div class="ladder-layout">
                <section class="card ladder-summary">
                    <RatingSummary ratings />
                    <PlaySuggestedButton ratings on_play=Page::Play.navigate_fn(false) />
                    <TurnOrderSelect />
                    <p class="small-print"><strong>{trophy_count}</strong>{t!(ladder_note)}</p>
                </section>
                <section class="card classics" aria-labelledby="classics">
                    <h2 id="classics">{t!(classics_group)}</h2>
                    <p class="small-print">{t!(classics_note)}</p>
                    <ul class="ladder">{Opponent::CLASSICS.map(entry)}</ul>
                </section>
                <section class="card path" aria-labelledby="path">
                    <h2 id="path">{t!(ladder_group)}</h2>
                    <ol class="ladder">{Opponent::ladder().map(entry).collect_view()}</ol>
                </section>
            </div>
        }
    };
    move || is_loaded.get().then(content)
}

/// A button that starts a game against `opponent`.
#[component]
fn OpponentButton(opponent: Opponent, ratings: Memo<Option<RatingHistory>>) -> impl IntoView {
    let (store, seat) = (expect_context::<GameStore>(), Seat::Computer(opponent));
    let go_to_board = Page::Play.navigate_fn(false);
    let won_at = Memo::new(move |_| Some(ratings.read().as_ref()?.first_win(opponent)?.at));
    let won_on = move || {
        let day = clock::local_day(won_at.get()?.millis());
        Some(t!(trophy_won_on, value = clock::format_day(day)))
    };
    let is_suggested =
        move || ratings.read().as_ref().map(RatingHistory::suggestion) == Some(opponent);
    let rank = match opponent.level() {
        Some(number) => Some(t!(ladder_level, number)),
        None => (opponent == Opponent::Perfect).then(|| t!(ladder_top).into()),
    };
    let play = move |_| {
        store.new_game_against(seat);
        go_to_board();
    };
    view! {
        <button class:beaten=move || won_at.get().is_some() class:suggested=is_suggested on:click=play>
            <Face name=seat.name() />
            <span class="opponent-name">
                <strong>{seat_name(seat)}</strong>" "
                <small>{rank}</small>" "
                <span class="badge" hidden=move || !is_suggested()>{t!(play_next_badge)}</span>
            </span>
            <span class="opponent-description">{seat_description(seat)}</span>
            <span class="ladder-rating">{opponent.rating().to_string()}</span>
            <span class="trophy" data-trophy=Trophy::for_beating(opponent).name() title=won_on>
                {Icon::Trophy.view()}
                <span class="visually-hidden">{won_on}</span>
            </span>
        </button>
    }
}
