//! The UI for a room that is waiting for the friend to join: the card over the board, and the
//! inviter's options.

use leptos::prelude::*;

use super::store::RoomStore;
use crate::app::{
    browser::document,
    components::{Dialog, QrImage, Select, select_options},
    links,
    pages::live::{messages::time_control_text, widgets::NameField},
};
use crate::engine::Color;
use crate::i18n::t;
use crate::model::protocol::{ColorChoice, RoomStatus, RoomView, TimeControl};

/// The time controls on offer, as (option value, seconds, increment in seconds).
const TIME_CONTROLS: [(&str, u32, u32); 5] =
    [("1+1", 60, 1), ("3+2", 180, 2), ("5+3", 300, 3), ("10+5", 600, 5), ("30+10", 1800, 10)];

/// The room's absolute URL, for sharing.
pub fn room_url(store: RoomStore) -> String {
    document::absolute_url(&links::live(store.id))
}

/// The card over the board until the friend joins. It shows the clock, and the inviter also gets a
/// QR code and a field for their name.
#[component]
pub fn InvitationCard(store: RoomStore, room: Memo<RoomView>) -> impl IntoView {
    let is_waiting = Memo::new(move |_| room.read().status == RoomStatus::Waiting);
    // If the friend joins while the name is being typed, the card stays until the name is finished.
    let is_typing = RwSignal::new(false);
    let is_inviter = Memo::new(move |_| {
        (is_waiting.get() || is_typing.get()).then(|| room.read().you.is_some())
    });
    let send_name = move |_| {
        let (color, clock) = current_terms(&room.read());
        store.send_terms(color, clock);
    };
    // Moving the focus fires `change`.
    let finish = move || document::focus(if is_waiting.get() { ".prompt button" } else { "main" });
    let inviter_view = move || {
        view! {
            {move || is_waiting.get().then(|| view! { <QrImage text=room_url(store) label=t!(invitation_qr_label) /> })}
            <p>{move || if is_waiting.get() { t!(scan_to_join) } else { t!(friend_has_joined) }}</p>
            <div class="host-name" on:change=send_name on:focusin=move |_| is_typing.set(true) on:focusout=move |_| _ = is_typing.try_set(false)>
                <NameField is_compact=true on_enter=finish />
            </div>
        }
    };
    let clock = move || time_control_text(room.read().clock);
    move || {
        let body = is_inviter.get()?.then(inviter_view);
        Some(view! { <div class="card invitation">{body}<strong>{clock}</strong></div> })
    }
}

fn current_terms(room: &RoomView) -> (ColorChoice, Option<TimeControl>) {
    let seated = if room.you == Some(Color::Red) { ColorChoice::Red } else { ColorChoice::Yellow };
    (room.color.unwrap_or(seated), room.clock)
}

/// The dialog for the inviter's colour and clock. Each choice is also saved for the next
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
    let send = move |(color, clock)| {
        chosen.set(Some((color, clock)));
        store.send_terms(color, clock);
    };
    let colors = move || {
        select_options(
            [
                (ColorChoice::Random, "random", t!(color_choice_random)),
                (ColorChoice::Red, "red", t!(color_choice_red)),
                (ColorChoice::Yellow, "yellow", t!(color_choice_yellow)),
            ],
            move || terms().0,
            move |color| {
                friends.change(|friends| friends.color = color);
                send((color, terms().1));
            },
        )
    };
    let clocks = move || {
        let timed = TIME_CONTROLS
            .map(|(name, seconds, increment)| (Some(TimeControl { seconds, increment }), name));
        let choices = [(None, "none")].into_iter().chain(timed);
        select_options(
            choices.map(|(clock, name)| (clock, name, time_control_text(clock))),
            move || terms().1,
            move |clock| {
                friends.change(|friends| friends.clock = clock);
                send((terms().0, clock));
            },
        )
    };
    view! {
        <Dialog title=t!(options) open>
            <div class="stack">
                <div class="stack" hidden=has_started>
                    <Select id="live-color" label=t!(your_color) options=colors() />
                    <Select id="live-clock" label=t!(clock) options=clocks() />
                </div>
                <p role="status">{move || (room.read().status == RoomStatus::Playing).then(|| t!(friend_has_joined))}</p>
                <button class="button" on:click=move |_| open.set(false)>{t!(done)}</button>
            </div>
        </Dialog>
    }
}
