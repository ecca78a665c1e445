//! The toolbar for a game in a room.

use leptos::{either::either, prelude::*};

use super::{
    invitation::{InvitationOptions, room_url},
    store::RoomStore,
};
use crate::app::{
    api,
    components::{Icon, Sharer, ToolButton},
    links,
    pages::live::{
        game_screen::{LobbyLink, ReviewLink},
        messages::GameSnapshot,
        widgets::{ConfirmToolButton, resign_labels},
    },
};
use crate::i18n::t;
use crate::model::protocol::{RoomStatus, RoomView};

/// Which buttons the toolbar starts with.
#[derive(Clone, Copy, PartialEq)]
enum ToolSet {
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
pub fn RoomTools(store: RoomStore, room: Memo<RoomView>) -> impl IntoView {
    let tool_set = Memo::new(move |_| match room.get() {
        room if room.is_forfeited() => ToolSet::None,
        RoomView { result: Some(_), round, .. } => ToolSet::Review(round),
        RoomView { you: None, .. } | RoomView { status: RoomStatus::Over, .. } => ToolSet::None,
        RoomView { status: RoomStatus::Waiting, .. } => ToolSet::Inviter,
        RoomView { may_call_off: true, .. } => ToolSet::Opening,
        _ => ToolSet::Player,
    });
    let options_open = RwSignal::new(false);
    let may_decline = Memo::new(move |_| room.get().has_rematch_offer());
    let decline = move || view! { <ToolButton icon=Icon::Close label=t!(decline) enabled=true on_press=move || store.send_command(api::decline_offer) /> };
    let may_offer =
        Signal::derive(move || room.read().may_offer_draw && room.read().offer.is_none());
    let draw = move || view! { <ToolButton icon=Icon::Draw label=t!(offer_a_draw) enabled=may_offer on_press=move || store.send_command(api::offer_draw) /> };
    let resign = move || view! { <ConfirmToolButton icon=Icon::Resign labels=resign_labels() on_confirm=move || store.send_command(api::resign) /> };
    let tools = move || {
        either!(tool_set.get(),
            ToolSet::None => (),
            ToolSet::Inviter => view! {
                <ToolButton icon=Icon::Settings label=t!(options) enabled=true on_press=move || options_open.set(true) />
                <ToolButton icon=Icon::Close label=t!(cancel_invitation) enabled=true on_press=move || store.send_command(api::call_off) />
            },
            ToolSet::Opening => view! {
                {resign()}
                <ConfirmToolButton icon=Icon::Close labels=[t!(cancel_game), t!(cancel_game_question), t!(yes_cancel_game)] on_confirm=move || store.send_command(api::call_off) />
            },
            ToolSet::Player => (resign(), draw()),
            ToolSet::Review(_) => untrack(|| GameSnapshot::from_room(&room.read()).map(|game| view! { <ReviewLink snapshot=game /> })),
        )
    };
    let sharer = Sharer::new();
    let has_started =
        Memo::new(move |_| room.read().turn().is_some() || room.read().result.is_some());
    let share = move || view! { <ToolButton icon=Icon::Share label=t!(share) enabled=true on_press=move || sharer.share(t!(share_text_spectate, slot = room_url(store))) /> };
    // In a tournament, the prompt links to the standings, except during the player's own game.
    let exit = Memo::new(move |_| {
        (room.read().tournament, room.read().turn().and(room.read().you).is_some())
    });
    let exit_link = move || {
        either!(exit.get(),
            (None, _) => LobbyLink(),
            (Some(id), true) => view! { <a class="tool" href=links::tournament(id)>{Icon::Trophy.view()}{t!(standings)}</a> },
            (Some(_), false) => (),
        )
    };
    view! {
        <div class="tool-row">
            {tools}
            {move || has_started.get().then(share)}
            {exit_link}
            {move || may_decline.get().then(decline)}
        </div>
        <InvitationOptions store room open=options_open />
        {sharer.dialog()}
    }
}
