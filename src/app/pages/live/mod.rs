//! The `/live` page, for playing a remote friend in a room or by link. The URL fragment selects the
//! game, so that room ids and moves stay out of server logs.

mod by_link;
mod inviting;
mod lobby;
mod messages;
mod open_games;
mod pieces;
mod room;
mod table;

use leptos::{either::either, prelude::*};
use leptos_router::hooks::use_location;
pub use open_games::OpenGamesStrip;

use self::{
    by_link::GameByLink, inviting::Inviting, lobby::Lobby, pieces::DeadEnd, room::LiveRoom,
};
use crate::{
    app::{Page, links, messages::bad_moves},
    i18n::t,
    model::{
        multiplayer::{BadLetter, Letter},
        protocol::{RoomId, first_word},
    },
};

/// What the page shows, parsed from the URL fragment.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Lobby,
    Inviting,
    Room(RoomId),
    NoRoom,
    /// A game by link, identified by its id, so that all of a game's links share one route.
    ByLink(u64),
    BadLetter(BadLetter),
}

impl Place {
    fn of(fragment: &str) -> Self {
        match fragment {
            "" => Self::Lobby,
            _ if first_word(fragment) == links::INVITE => Self::Inviting,
            _ if fragment.contains('=') => fragment
                .parse()
                .map_or_else(Self::BadLetter, |link: Letter| Self::ByLink(link.game)),
            _ => first_word(fragment).parse().map_or(Self::NoRoom, Self::Room),
        }
    }
}

/// The page for games with friends: the lobby, a room or a game by link.
#[component]
pub fn LivePage() -> impl IntoView {
    let (page, hash) = (Page::current(), use_location().hash);
    // Keep the last fragment while navigating away, instead of reading the next page's.
    let fragment = Memo::new(move |last: Option<&String>| match page.get() {
        Page::Live => hash.read().trim_start_matches('#').to_owned(),
        _ => last.cloned().unwrap_or_default(),
    });
    let route = Memo::new(move |_| Place::of(&fragment.read()));
    let link = Memo::new(move |_| fragment.read().parse().ok());
    let show = move |route| {
        either!(route,
            Place::Lobby => Lobby(),
            Place::Inviting => Inviting(),
            Place::Room(id) => view! { <LiveRoom id /> },
            Place::ByLink(game) => view! { <GameByLink game letter=link /> },
            invalid => view! { <DeadEnd text=fault(invalid) /> },
        )
    };
    // A keyed `For` recreates the DOM for each route, so discs don't animate from one game into the
    // next.
    view! { <For each=move || [route.get()] key=move |&route| key(route) children=show /> }
}

fn key(route: Place) -> String {
    match route {
        Place::Lobby => String::new(),
        Place::Inviting => links::INVITE.into(),
        Place::Room(id) => id.to_string(),
        Place::ByLink(game) => game.to_string(),
        invalid => fault(invalid),
    }
}

fn fault(route: Place) -> String {
    match route {
        Place::BadLetter(BadLetter::Damaged) => t!(letter_damaged).into(),
        Place::BadLetter(BadLetter::Newer) => t!(letter_is_newer).into(),
        Place::BadLetter(BadLetter::Moves(error)) => {
            t!(letter_has_bad_moves, cause = bad_moves(error))
        }
        _ => t!(no_such_room).into(),
    }
}
