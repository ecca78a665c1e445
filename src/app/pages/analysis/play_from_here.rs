//! Starts a game on the play page from the position on the analysis board.

use leptos::prelude::*;

use super::store::Study;
use crate::{
    app::{
        Page,
        browser::document,
        components::{Choice, Dialog, Icon, Tool, choices},
        stores::GameStore,
    },
    engine::{Color, Seat},
    i18n::{color_name, seat_label, t},
    model::local_play::Session,
};

/// The "Play from here" button, and its dialog for choosing an opponent and a colour.
#[component]
pub fn PlayFromHere(study: Study) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Tool icon=Icon::Play label=t!(play_from_here) enabled=Signal::derive(move || study.shown.get().outcome().is_none()) on_press=move || open.set(true) />
        <Dialog title=t!(play_from_here) open>
            <Seats study />
        </Dialog>
    }
}

#[component]
fn Seats(study: Study) -> impl IntoView {
    let (store, open_play_page, game) =
        (expect_context::<GameStore>(), Page::Play.opener(false), study.shown.get_untracked());
    let palette = untrack(|| study.palette());
    let opponent = RwSignal::new(untrack(|| store.with(Session::opponent)));
    let player = RwSignal::new(game.next_side());
    let opponents = choices(
        Seat::all().map(|seat| (seat, seat.name(), seat_label(seat))),
        move || opponent.get(),
        move |seat| opponent.set(seat),
    );
    let colors = choices(
        Color::ALL.map(|color| (palette.side_of(color), color.name(), color_name(color))),
        move || player.get(),
        move |color| player.set(color),
    );
    let replaces_game = move || store.with(Session::is_in_progress);
    let start = move |_| {
        store.play_from(game, palette, opponent.get(), player.get());
        open_play_page();
        // The rest of the page can't take the focus until this modal dialog is gone.
        request_animation_frame(|| document::focus("main"));
    };
    view! {
        <div class="pair">
            <Choice id="new-opponent" label=t!(opponent) of=opponents />
            <Choice id="new-color" label=t!(you_play) of=colors disabled=Signal::derive(move || opponent.get() == Seat::Human) />
        </div>
        <p class="callout" hidden=move || !replaces_game()>{t!(replace_game_question)}</p>
        <button class="button primary" on:click=start>{move || if replaces_game() { t!(replace_and_play) } else { t!(start_the_game) }}</button>
        <p class="small-print">{t!(set_up_is_assisted)}</p>
    }
}
