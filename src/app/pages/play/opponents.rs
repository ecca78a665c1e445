//! Controls for choosing the opponent and who moves first.

use leptos::prelude::*;

use super::{messages, slots::PlaySlots, today_visibility::TodayVisibility};
use crate::app::{
    components::{Face, Select, select_options},
    on_demand::{Chunk, OnDemand},
    stores::{GameStore, HistoryStore, ReadyStore, SettingsStore},
};
use crate::engine::{Opponent, Seat};
use crate::i18n::{seat_description, seat_label, t};
use crate::model::local_play::{GameSession, TurnOrder};

/// A new player's opponent starts reacting at this many discs, so that its code stays out of the
/// first download.
const DISCS_BEFORE_EXTRAS: usize = 3;

/// A bar with the opponent's face, name, playing style and running score. The whole bar acts as the
/// opponent `<select>`.
#[component]
pub fn OpponentBar(today: TodayVisibility) -> impl IntoView {
    let (store, history) = (expect_context::<GameStore>(), expect_context::<HistoryStore>());
    let (slots, ready) = (expect_context::<PlaySlots>(), expect_context::<ReadyStore>());
    let opponent = move || store.with(GameSession::opponent);
    let tally = move || history.with(|ledger| ledger.score(opponent()));
    let choose = move |seat| {
        let is_over = store.with(|session| session.game().outcome().is_some());
        if today.is_showing() || is_over && seat == Seat::Human {
            store.new_game_against(seat);
        } else {
            store.set_opponent(seat);
        }
    };
    let computers = Opponent::CLASSICS.into_iter().chain(Opponent::ladder()).map(Seat::Computer);
    let seats = [Seat::Human]
        .into_iter()
        .chain(computers)
        .map(|seat| (seat, seat.name(), seat_label(seat)));
    let opponents = select_options(seats, opponent, choose).with_groups(vec![
        (t!(classics_group), Opponent::CLASSICS.len()),
        (t!(ladder_group), Opponent::ladder().count()),
    ]);
    let has_extras = Memo::new(move |had: Option<&bool>| {
        let discs = store.with(|session| session.game().moves().len());
        had == Some(&true)
            || discs >= DISCS_BEFORE_EXTRAS
            || ready.get() && history.is_sync_requested()
    });
    view! {
        <div class="opponent-bar" data-expression=move || slots.expression.get()>
            <Select id="opponent" label=t!(opponent) options=opponents />
            <Face name=Signal::derive(move || opponent().name()) />
            <p class="opponent-description">{move || seat_description(opponent())}</p>
            <div hidden=move || opponent() == Seat::Human>
                <p class="tally" aria-hidden="true">{move || t!(score_compact, won = tally().won, lost = tally().lost)}</p>
                <p class="score visually-hidden">{move || messages::score_text(opponent(), tally())}</p>
            </div>
            {move || has_extras.get().then(|| view! { <OnDemand chunk=Chunk::OpponentExtras /> })}
        </div>
    }
}

/// A `<select>` for the player's [`TurnOrder`] against the computer.
#[component]
pub fn TurnOrderSelect(#[prop(optional, into)] disabled: Signal<bool>) -> impl IntoView {
    let (store, settings) = (expect_context::<GameStore>(), expect_context::<SettingsStore>());
    let orders = [
        (TurnOrder::First, "first", t!(order_first)),
        (TurnOrder::Second, "second", t!(order_second)),
        (TurnOrder::ByTurns, "by_turns", t!(order_alternate)),
    ];
    let selected = move || settings.get().order;
    let orders = select_options(orders, selected, move |order| store.set_order(order));
    view! { <div class="turn-order"><Select id="order" label=t!(turn_order_label) options=orders disabled /></div> }
}
