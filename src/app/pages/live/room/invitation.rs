//! The UI for a room that is waiting for the friend to join: the card over the board, and the
//! inviter's options.

use leptos::{either::Either, prelude::*};

use super::store::RoomStore;
use crate::app::{
    browser::document,
    components::{Dialog, QrImage, Select, select_options, with_slot},
    links,
    pages::live::{
        game_options::{ClockSelect, OpeningSwitch},
        messages::terms_text,
        widgets::{NameField, join_address},
    },
};
use crate::engine::Color;
use crate::i18n::{SLOT, t};
use crate::model::{
    multiplayer::RoomTerms,
    protocol::{ColorChoice, RoomStatus, RoomView},
};

/// The room's absolute URL, for sharing.
pub fn room_url(store: RoomStore) -> String {
    document::absolute_url(&links::live(store.id))
}

/// The card over the board until the friend joins. It shows the terms, and the inviter also gets a
/// QR code, a join code and a field for their name.
#[component]
pub fn InvitationCard(store: RoomStore, room: Memo<RoomView>) -> impl IntoView {
    let is_waiting = Memo::new(move |_| room.read().status == RoomStatus::Waiting);
    // If the friend joins while the name is being typed, the card stays until the name is finished.
    let is_typing = RwSignal::new(false);
    let is_inviter = Memo::new(move |_| {
        (is_waiting.get() || is_typing.get()).then(|| room.read().you.is_some())
    });
    let send_name = move |_| store.send_terms(current_terms(&room.read()));
    let code = Memo::new(move |_| room.read().code);
    let how_to_join = move || match code.get() {
        Some(code) => {
            let code = view! { <strong class="join-code" dir="ltr" translate="no">{code.spaced()}</strong> };
            Either::Left(with_slot(t!(scan_or_type, slot = SLOT, value = join_address()), code))
        }
        None => Either::Right(t!(friend_has_joined)),
    };
    // Moving the focus fires `change`.
    let finish = move || document::focus(if is_waiting.get() { ".prompt button" } else { "main" });
    let inviter_view = move || {
        view! {
            {move || is_waiting.get().then(|| view! { <QrImage text=room_url(store) label=t!(invitation_qr_label) /> })}
            <p>{how_to_join}</p>
            <div class="host-name" on:change=send_name on:focusin=move |_| is_typing.set(true) on:focusout=move |_| _ = is_typing.try_set(false)>
                <NameField is_compact=true on_enter=finish />
            </div>
        }
    };
    let terms = move || terms_text(room.read().clock, room.read().openings);
    move || {
        let body = is_inviter.get()?.then(inviter_view);
        Some(view! { <div class="card invitation">{body}<strong>{terms}</strong></div> })
    }
}

fn current_terms(room: &RoomView) -> RoomTerms {
    let seated = if room.you == Some(Color::Red) { ColorChoice::Red } else { ColorChoice::Yellow };
    RoomTerms {
        color: room.color.unwrap_or(seated),
        clock: room.clock,
        openings: room.openings,
        name: None,
    }
}

/// The dialog for the inviter's colour, clock and opening. Each choice is also saved for the next
/// invitation. The dialog stays open if the friend joins meanwhile.
#[component]
pub fn InvitationOptions(
    store: RoomStore,
    room: Memo<RoomView>,
    open: RwSignal<bool>,
) -> impl IntoView {
    let friends = store.syncing.friends();
    let has_started = move || room.read().status != RoomStatus::Waiting;
    // The terms chosen since the dialog opened. They override the room's, because the server may
    // not have received them yet.
    let chosen = RwSignal::new(None);
    let reset_on_open = move |&is_open: &bool, _: Option<&bool>, _| {
        if is_open {
            chosen.set(None);
        }
    };
    Effect::watch(move || open.get(), reset_on_open, false);
    let terms = move || chosen.get().unwrap_or_else(|| current_terms(&room.read()));
    let send = move |terms| {
        chosen.set(Some(terms));
        store.send_terms(terms);
    };
    let colors = move || {
        select_options(
            [
                (ColorChoice::Random, "random", t!(color_choice_random)),
                (ColorChoice::Red, "red", t!(color_choice_red)),
                (ColorChoice::Yellow, "yellow", t!(color_choice_yellow)),
            ],
            move || terms().color,
            move |color| {
                friends.change(|friends| friends.color = color);
                send(RoomTerms { color, ..terms() });
            },
        )
    };
    let set_clock = move |clock| {
        friends.change(|friends| friends.clock = clock);
        send(RoomTerms { clock, ..terms() });
    };
    let set_openings = move |openings| {
        friends.change(|friends| friends.openings = openings);
        send(RoomTerms { openings, ..terms() });
    };
    view! {
        <Dialog title=t!(options) open>
            <div class="stack">
                <div class="stack" hidden=has_started>
                    <Select id="live-color" label=t!(your_color) options=colors() />
                    <ClockSelect value=Signal::derive(move || terms().clock) on_change=set_clock />
                    <OpeningSwitch value=Signal::derive(move || terms().openings) on_change=set_openings />
                </div>
                <p role="status">{move || (room.read().status == RoomStatus::Playing).then(|| t!(friend_has_joined))}</p>
                <button class="button" on:click=move |_| open.set(false)>{t!(done)}</button>
            </div>
        </Dialog>
    }
}
