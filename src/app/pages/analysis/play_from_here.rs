//! Starts a game on the play page from the position on the analysis board.

use leptos::prelude::*;

use super::store::AnalysisStore;
use crate::app::{
    Page,
    browser::document,
    components::{Dialog, Icon, Select, ToolButton, select_options},
    stores::GameStore,
};
use crate::engine::{Color, Seat};
use crate::i18n::{color_name, seat_label, t};
use crate::model::local_play::GameSession;

/// The "Play from here" button, and its dialog for choosing an opponent and a colour.
#[component]
pub fn PlayFromHere(analysis: AnalysisStore) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <ToolButton icon=Icon::Play label=t!(play_from_here) enabled=Signal::derive(move || analysis.shown.get().outcome().is_none()) on_press=move || open.set(true) />
        <Dialog title=t!(play_from_here) open>
            <PlayFromHereForm analysis />
        </Dialog>
    }
}

#[component]
fn PlayFromHereForm(analysis: AnalysisStore) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let open_play_page = Page::Play.navigate_fn(false);
    let game = analysis.shown.get_untracked();
    let palette = untrack(|| analysis.palette());
    let opponent = RwSignal::new(untrack(|| store.with(GameSession::opponent)));
    let player = RwSignal::new(game.side_to_move());
    let opponents = select_options(
        Seat::all().map(|seat| (seat, seat.name(), seat_label(seat))),
        move || opponent.get(),
        move |seat| opponent.set(seat),
    );
    let colors = select_options(
        Color::ALL.map(|color| (palette.side_of(color), color.name(), color_name(color))),
        move || player.get(),
        move |color| player.set(color),
    );
    let replaces_game = move || store.with(GameSession::is_in_progress);
    let start = move |_| {
        store.play_from(game, palette, opponent.get(), player.get());
        open_play_page();
        // The rest of the page can't take the focus until this modal dialog is gone.
        request_animation_frame(|| document::focus("main"));
    };
    view! {
        <div class="field-pair">
            <Select id="new-opponent" label=t!(opponent) options=opponents />
            <Select id="new-color" label=t!(turn_order_label) options=colors disabled=Signal::derive(move || opponent.get() == Seat::Human) />
        </div>
        <p class="callout" hidden=move || !replaces_game()>{t!(replace_game_question)}</p>
        <button class="button primary" on:click=start>{move || if replaces_game() { t!(replace_and_play) } else { t!(start_the_game) }}</button>
        <p class="small-print">{t!(set_up_is_assisted)}</p>
    }
}
