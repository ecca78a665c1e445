//! A room before the friend has joined: what lies over its board, and the inviter's options.

use leptos::{either::Either, prelude::*};

use super::store::RoomStore;
use crate::{
    browser::document,
    live::Friends,
    protocol::{Pick, RoomView, Stage, TimeControl},
    ui::{
        components::{Choice, Dialog, QrImage, choices},
        links,
        pages::live::{phrases::time_control, pieces::NameField},
    },
    words::t,
};

const CLOCKS: [(&str, u32, u32); 5] =
    [("1+1", 60, 1), ("3+2", 180, 2), ("5+3", 300, 3), ("10+5", 600, 5), ("30+10", 1800, 10)];

pub fn link(store: RoomStore) -> String {
    document::address(&links::live(store.id))
}

#[component]
pub fn Invitation(store: RoomStore, room: Memo<RoomView>) -> impl IntoView {
    let is_inviter = Memo::new(move |_| {
        (room.read().status == Stage::Waiting).then(|| room.read().you.is_some())
    });
    move || {
        let body = match is_inviter.get()? {
            true => Either::Left(view! {
                <QrImage text=link(store) label=t!(qr_of_the_link) />
                <p>{t!(scan_to_join)}</p>
            }),
            false => Either::Right(view! { <NameField on_enter=move || store.join() /> }),
        };
        Some(
            view! { <div class="card invitation">{body}<strong>{move || time_control(room.read().clock)}</strong></div> },
        )
    }
}

/// Each choice is remembered for the next invitation too. It stays open if the friend joins meanwhile.
#[component]
pub fn Options(store: RoomStore, room: Memo<RoomView>, open: RwSignal<bool>) -> impl IntoView {
    let friends = store.syncing.friends();
    let has_begun = move || room.read().status != Stage::Waiting;
    let choose = move |change: &dyn Fn(&mut Friends)| {
        friends.change(change);
        store.send_terms();
    };
    let colors = move || {
        choices(
            [
                (Pick::Random, "random", t!(pick_random)),
                (Pick::Red, "red", t!(pick_red)),
                (Pick::Yellow, "yellow", t!(pick_yellow)),
            ],
            move || friends.with(|it| it.color),
            move |color| choose(&|it| it.color = color),
        )
    };
    let clocks = move || {
        let timed = CLOCKS
            .map(|(name, seconds, increment)| (Some(TimeControl { seconds, increment }), name));
        choices(
            [(None, "none")]
                .into_iter()
                .chain(timed)
                .map(|(clock, name)| (clock, name, time_control(clock))),
            move || friends.with(|it| it.clock),
            move |clock| choose(&|it| it.clock = clock),
        )
    };
    // The field reports its change as it loses the focus, and closing the dialog would remove it first.
    let finish = move || {
        document::focus("dialog[open] button");
        open.set(false);
    };
    view! {
        <Dialog title=t!(options) open>
            <div class="stack">
                <div on:change=move |_| store.send_terms()><NameField on_enter=finish /></div>
                <div class="stack" hidden=has_begun>
                    <Choice id="live-color" label=t!(your_color) of=colors() />
                    <Choice id="live-clock" label=t!(clock) of=clocks() />
                </div>
                <p role="status">{move || (room.read().status == Stage::Playing).then(|| t!(friend_has_joined))}</p>
                <button class="button" on:click=move |_| open.set(false)>{t!(done)}</button>
            </div>
        </Dialog>
    }
}
