//! The toolbar for a game in a room.

use leptos::{either::either, prelude::*};

use super::{
    invitation::{Options, link},
    store::RoomStore,
};
use crate::{
    app::{
        api,
        components::{Icon, Sharer, Tool},
        pages::live::{
            messages::Scene,
            pieces::{AskingTool, resigning},
            table::{GamesTool, ReviewTool},
        },
    },
    i18n::t,
    model::protocol::{RoomView, Stage},
};

/// Which buttons the toolbar starts with.
#[derive(Clone, Copy, PartialEq)]
enum Kit {
    None,
    Inviter,
    /// The game has started but can still be called off.
    Opening,
    Player,
    /// The game has a result. Holds the round, so that the review link is rebuilt for each game.
    Review(u32),
}

/// The room's toolbar, with the dialogs that its buttons open.
#[component]
pub fn Tools(store: RoomStore, room: Memo<RoomView>) -> impl IntoView {
    let tool_set = Memo::new(move |_| match room.get() {
        RoomView { result: Some(_), round, .. } => Kit::Review(round),
        RoomView { you: None, .. } | RoomView { status: Stage::Over, .. } => Kit::None,
        RoomView { status: Stage::Waiting, .. } => Kit::Inviter,
        RoomView { may_call_off: true, .. } => Kit::Opening,
        _ => Kit::Player,
    });
    let options_open = RwSignal::new(false);
    let may_decline = Memo::new(move |_| room.get().offers_you_a_rematch());
    let decline = move || view! { <Tool icon=Icon::Close label=t!(decline) enabled=true on_press=move || store.ask(api::decline_offer) /> };
    let may_offer =
        Signal::derive(move || room.read().may_offer_draw && room.read().offer.is_none());
    let draw = move || view! { <Tool icon=Icon::Draw label=t!(offer_a_draw) enabled=may_offer on_press=move || store.ask(api::offer_draw) /> };
    let resign = move || view! { <AskingTool icon=Icon::Resign words=resigning() on_confirm=move || store.ask(api::resign) /> };
    let tools = move || {
        either!(tool_set.get(),
            Kit::None => (),
            Kit::Inviter => view! {
                <Tool icon=Icon::Settings label=t!(options) enabled=true on_press=move || options_open.set(true) />
                <Tool icon=Icon::Close label=t!(cancel_invitation) enabled=true on_press=move || store.ask(api::call_off) />
            },
            Kit::Opening => view! {
                {resign()}
                <AskingTool icon=Icon::Close words=[t!(call_off), t!(call_off_question), t!(yes_call_off)] on_confirm=move || store.ask(api::call_off) />
            },
            Kit::Player => (resign(), draw()),
            Kit::Review(_) => untrack(|| Scene::in_room(&room.read()).map(|game| view! { <ReviewTool scene=game /> })),
        )
    };
    let (sharer, has_started) = (
        Sharer::new(),
        Memo::new(move |_| room.read().turn().is_some() || room.read().result.is_some()),
    );
    let share = move || view! { <Tool icon=Icon::Share label=t!(share) enabled=true on_press=move || sharer.share(t!(watch_text, slot = link(store))) /> };
    view! {
        <div class="tool-row">
            {tools}
            {move || has_started.get().then(share)}
            <GamesTool />
            {move || may_decline.get().then(decline)}
        </div>
        <Options store room open=options_open />
        {sharer.dialog()}
    }
}
