//! Controls for choosing the opponent and who moves first.

use leptos::prelude::*;

use super::messages;
use crate::app::{
    components::{Face, Select, select_options},
    stores::{GameStore, HistoryStore, ReadyStore, SettingsStore},
};
use crate::engine::{Opponent, Seat};
use crate::i18n::{seat_description, seat_label, seat_name, t};
use crate::model::local_play::{GameSession, TurnOrder};

/// A bar with the opponent's face, name, playing style and running score. The whole bar acts as the
/// opponent `<select>`.
#[component]
pub fn OpponentBar() -> impl IntoView {
    let (store, history) = (expect_context::<GameStore>(), expect_context::<HistoryStore>());
    let opponent = move || store.with(GameSession::opponent);
    let tally = move || history.with(|ledger| ledger.score(opponent()));
    let seats = Seat::all().map(|seat| (seat, seat.name(), seat_label(seat)));
    let opponents = select_options(seats, opponent, move |seat| store.set_opponent(seat));
    view! {
        <div class="opponent-bar">
            <Select id="opponent" label=t!(opponent) options=opponents />
            <Face name=Signal::derive(move || opponent().name()) />
            <p class="opponent-description">{move || seat_description(opponent())}</p>
            <p class="tally" aria-hidden="true">{move || t!(score_compact, won = tally().won, lost = tally().lost)}</p>
            <p class="score visually-hidden">{move || messages::score_text(opponent(), tally())}</p>
        </div>
    }
}

/// A button for each computer opponent, weakest first, that starts a game against it.
#[component]
pub fn Roster() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let history = expect_context::<HistoryStore>();
    let ready = expect_context::<ReadyStore>();
    let entry = move |&opponent: &Opponent| {
        let seat = Seat::Computer(opponent);
        let is_beaten = move || history.with(|ledger| ledger.score(seat).won > 0);
        let name = move || t!(ladder_play_opponent, name = seat_label(seat), done = is_beaten());
        view! {
            <button
                class=move || if is_beaten() { "beaten" } else { "" }
                aria-label=name
                title=name
                aria-current=move || (store.with(GameSession::opponent) == seat).then_some("true")
                disabled=move || !ready.get()
                on:click=move |_| store.new_game_against(seat)
            >
                <Face name=seat.name() />
                <small>{seat_name(seat)}</small>
            </button>
        }
    };
    view! {
        <h2>{t!(ladder_list_heading)}</h2>
        <div class="roster">{Opponent::ALL.iter().map(entry).collect_view()}</div>
    }
}

/// A `<select>` for the [`TurnOrder`]. It is disabled in a two-player game.
#[component]
pub fn TurnOrderSelect(id: &'static str) -> impl IntoView {
    let (store, settings) = (expect_context::<GameStore>(), expect_context::<SettingsStore>());
    let orders = [
        (TurnOrder::First, "first", t!(order_first)),
        (TurnOrder::Second, "second", t!(order_second)),
        (TurnOrder::ByTurns, "by_turns", t!(order_alternate)),
    ];
    let selected = move || settings.get().order;
    let orders = select_options(orders, selected, move |order| store.set_order(order));
    let is_two_player = Signal::derive(move || store.with(GameSession::opponent) == Seat::Human);
    view! { <div class="turn-order"><Select id label=t!(turn_order_label) options=orders disabled=is_two_player /></div> }
}
