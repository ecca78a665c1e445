//! The screen for a game in a room, where the server enforces the rules and runs the clocks.

mod feed;
mod invitation;
mod lookout;
mod prompt;
mod store;
mod tools;

use leptos::{either::Either, prelude::*};

use self::{
    invitation::Invitation,
    prompt::Prompt,
    store::{Connection, RoomStore},
    tools::Tools,
};
use super::{
    messages::{self, Scene},
    pieces::DeadEnd,
    table::{Card, Table, Words},
};
use crate::{
    app::{
        browser::document,
        components::{Hand, Picture, Token},
    },
    engine::Color,
    i18n::{color_name, t},
    model::protocol::{RoomId, RoomView, Stage},
};

/// A clock is highlighted at or below this much time left.
const LITTLE_TIME: i64 = 10_000;

/// The screen for one room. It connects to the room, and shows a placeholder until the room has
/// loaded or if it is unavailable.
#[component]
pub fn LiveRoom(id: RoomId) -> impl IntoView {
    let (store, has_server) = (RoomStore::new(id), document::server_keeps_games());
    if has_server {
        store.send_stored_move();
        feed::follow(store);
        lookout::post_on_leaving(store);
    }
    let message = Memo::new(move |_| match (store.connection.get(), store.room.read().is_some()) {
        _ if !has_server => Some(t!(room_needs_a_server)),
        (Connection::NoSuchRoom, _) => Some(t!(no_such_room)),
        (Connection::Crowded, _) => Some(t!(room_is_crowded)),
        (_, true) => None,
        (Connection::Lost, false) if store.unsent.read().is_some() => Some(t!(move_not_sent)),
        (Connection::Lost, false) => Some(t!(reconnecting)),
        (_, false) => Some(t!(finding_room)),
    });
    move || match (message.get(), store.room.get_untracked()) {
        (None, Some(room)) => Either::Left(view! { <Game store first=room /> }),
        (text, _) => Either::Right(view! { <DeadEnd text=text.unwrap_or_default().to_owned() /> }),
    }
}

/// The game screen for a room whose state has arrived.
#[component]
fn Game(store: RoomStore, first: RoomView) -> impl IntoView {
    let room = Memo::new(move |_| store.room.get().unwrap_or(first));
    let snapshot = Memo::new(move |_| Scene::in_room(&room.read()));
    let players = Memo::new(move |_| {
        let own_side = room.read().you.unwrap_or(Color::Red);
        [own_side, !own_side].map(|side| card(store, &room.read(), side))
    });
    let is_unsent = Signal::derive(move || store.unsent.read().is_some());
    let picture = Memo::new(move |_| {
        let mut picture = Picture::of(store.moves_shown());
        // Don't show a win until the server has confirmed the move.
        if is_unsent.get() {
            picture.lines.clear();
            picture.discs.iter_mut().for_each(|disc| disc.is_winning = false);
        }
        picture
    });
    let input =
        Hand::new(Signal::derive(move || store.holding()), move |column| store.drop_disc(column));
    let status = Memo::new(move |_| words(store, &room.read()));
    view! {
        <Table cards=players picture hand=input words=status scene=snapshot is_unsent revision=Signal::derive(move || room.read().revision) overlay=view! { <Invitation store room /> }>
            <Prompt store room />
            <Tools store room />
        </Table>
    }
}

fn card(store: RoomStore, room: &RoomView, color: Color) -> Card {
    let (seat, is_you) = (room.seat(color), room.you == Some(color));
    let is_to_move = room.turn() == Some(color);
    let default_name = match room.you {
        _ if !seat.taken && room.status == Stage::Waiting => t!(open_seat),
        Some(_) => t!(friend),
        None => color_name(color),
    };
    let name = seat.name.map_or(default_name.into(), |name| name.to_string());
    let time_left = seat
        .time_left
        .map(|left| if is_to_move && room.ticking { store.count_down(left) } else { left });
    // Presence is only reliable while this page is connected.
    let is_presence_known =
        store.connection.get() == Connection::Open && (seat.taken || room.status == Stage::Playing);
    Card {
        color,
        name: if is_you { t!(you).into() } else { name },
        is_to_move,
        is_connected: (is_presence_known && !is_you).then_some(seat.connected),
        clock: time_left.map(|left| (messages::clock_face(left), left <= LITTLE_TIME)),
        wins: (room.round > 1).then_some(seat.wins),
    }
}

fn words(store: RoomStore, room: &RoomView) -> Words {
    let inviter = if room.red.taken { Color::Red } else { Color::Yellow };
    let content =
        |token, headline: &str, detail: String| Words { token, headline: headline.into(), detail };
    let mut status = match (Scene::in_room(room), room.status, room.you) {
        (Some(snapshot), ..) => snapshot.into(),
        (None, Stage::Waiting, Some(side)) => {
            content(Token::Thinking(!side), t!(waiting_for_friend), t!(you_will_be, side))
        }
        (None, Stage::Waiting, None) => {
            let headline = messages::invites_you(room.seat(inviter).name);
            content(Token::Side(!inviter), &headline, t!(you_will_be, side = !inviter))
        }
        (None, ..) if room.red.taken && room.yellow.taken => {
            content(Token::Draw, t!(was_called_off), t!(nothing_was_recorded).into())
        }
        (None, ..) => content(Token::Draw, t!(invitation_was_cancelled), String::new()),
    };
    match (store.unsent.get(), store.connection.get()) {
        (Some(_), _) => {
            status.headline = t!(sending_move).into();
            if store.is_move_late.get() {
                status.detail = t!(move_not_sent).into();
            }
        }
        (None, Connection::Lost) if room.ticking => {
            status.detail = t!(reconnecting_on_the_clock).into()
        }
        (None, Connection::Lost) if room.is_open() => status.detail = t!(reconnecting).into(),
        _ => {}
    }
    status
}
