//! Controls for choosing the opponent and who moves first.

use leptos::prelude::*;

use super::messages;
use crate::{
    app::{
        components::{Choice, Face, choices},
        stores::{GameStore, History, Ready, Settings},
    },
    engine::{Opponent, Seat},
    i18n::{seat_label, seat_manner, seat_name, t},
    model::local_play::{Order, Session},
};

/// A bar with the opponent's face, name, playing style and running score. The whole bar acts as the
/// opponent `<select>`.
#[component]
pub fn OpponentBar() -> impl IntoView {
    let (store, history) = (expect_context::<GameStore>(), expect_context::<History>());
    let opponent = move || store.with(Session::opponent);
    let tally = move || history.with(|ledger| ledger.score(opponent()));
    let opponents = choices(
        Seat::all().map(|seat| (seat, seat.name(), seat_label(seat))),
        opponent,
        move |seat| store.set_opponent(seat),
    );
    view! {
        <div class="opponent-bar">
            <Choice id="opponent" label=t!(opponent) of=opponents />
            <Face of=Signal::derive(move || opponent().name()) />
            <p class="method">{move || seat_manner(opponent())}</p>
            <p class="tally" aria-hidden="true">{move || t!(score_in_short, won = tally().won, lost = tally().lost)}</p>
            <p class="score visually-hidden">{move || messages::score(opponent(), tally())}</p>
        </div>
    }
}

/// A button for each computer opponent, weakest first, that starts a game against it.
#[component]
pub fn Roster() -> impl IntoView {
    let (store, history, ready) =
        (expect_context::<GameStore>(), expect_context::<History>(), expect_context::<Ready>());
    let entry = move |&opponent: &Opponent| {
        let seat = Seat::Computer(opponent);
        let is_beaten = move || history.with(|ledger| ledger.score(seat).won > 0);
        let name = move || t!(challenge_on_roster, name = seat_label(seat), done = is_beaten());
        view! {
            <button
                class=move || if is_beaten() { "beaten" } else { "" }
                aria-label=name
                title=name
                aria-current=move || (store.with(Session::opponent) == seat).then_some("true")
                disabled=move || !ready.get()
                on:click=move |_| store.challenge(seat)
            >
                <Face of=seat.name() />
                <small>{seat_name(seat)}</small>
            </button>
        }
    };
    view! {
        <h2>{t!(roster)}</h2>
        <div class="roster">{Opponent::ALL.iter().map(entry).collect_view()}</div>
    }
}

/// A `<select>` for the [`TurnOrder`]. It is disabled in a two-player game.
#[component]
pub fn OrderChoice(id: &'static str) -> impl IntoView {
    let (store, settings) = (expect_context::<GameStore>(), expect_context::<Settings>());
    let orders = choices(
        [
            (Order::First, "first", t!(order_first)),
            (Order::Second, "second", t!(order_second)),
            (Order::ByTurns, "by_turns", t!(order_by_turns)),
        ],
        move || settings.get().order,
        move |order| store.set_order(order),
    );
    let is_two_player = Signal::derive(move || store.with(Session::opponent) == Seat::Human);
    view! { <div class="order"><Choice id label=t!(you_play) of=orders disabled=is_two_player /></div> }
}
