use leptos::prelude::*;

use super::store::Study;
use crate::{
    browser::document,
    engine::{Color, Seat},
    play::Session,
    ui::{
        Page,
        components::{Choice, Dialog, choices},
        stores::GameStore,
        words,
    },
};

#[component]
pub fn PlayFromHere(study: Study) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="button" disabled=move || study.shown.get().outcome().is_some() on:click=move |_| open.set(true)>"Play from here"</button>
        <Dialog title="Play from here" open>
            <Seats study />
        </Dialog>
    }
}

#[component]
fn Seats(study: Study) -> impl IntoView {
    let (store, go_and_play, game) =
        (expect_context::<GameStore>(), Page::Play.opener(false), study.shown.get_untracked());
    let opponent = RwSignal::new(untrack(|| store.with(Session::opponent)));
    let player = RwSignal::new(Color::after(game.moves().len()));
    let opponents = choices(
        Seat::all().map(|seat| (seat, seat.name(), words::opponent_name(seat))),
        move || opponent.get(),
        move |seat| opponent.set(seat),
    );
    let colors = choices(
        [(Color::Red, "red", "Red"), (Color::Yellow, "yellow", "Yellow")],
        move || player.get(),
        move |color| player.set(color),
    );
    let replaces = move || store.with(Session::is_in_progress);
    let start = move |_| {
        store.play_from(game, opponent.get(), player.get());
        go_and_play();
        // Until this dialog has gone, the rest of the page cannot take the focus.
        request_animation_frame(|| document::focus("main"));
    };
    view! {
        <div class="seating">
            <Choice id="new-opponent" label="Opponent" of=opponents />
            <Choice id="new-color" label="You play" of=colors disabled=Signal::derive(move || opponent.get() == Seat::Human) />
        </div>
        <p class="callout" hidden=move || !replaces()>"You have an unfinished game on the play page. Replace it with this one?"</p>
        <button class="button primary" on:click=start>{move || if replaces() { "Replace it and play" } else { "Start the game" }}</button>
        <p class="small-print">"A game from a set-up position counts as assisted."</p>
    }
    .into_any()
}
