//! The pages for playing other people: `/live` for a friend, in a room or by link, `/tournament`
//! and `/join`. The URL fragment selects the game, so that ids and moves stay out of server logs.

mod by_link;
mod connection;
mod feed;
mod game_options;
mod game_screen;
mod join;
mod lobby;
mod messages;
mod new_invitation;
mod open_games;
mod room;
mod tournament;
mod widgets;

pub use join::JoinPage;
use leptos::{either::either, prelude::*};
pub use open_games::{OpenGamesStrip, track_open_games};
pub use tournament::{TournamentPage, follow_tournament};

use self::{
    by_link::GameByLink, lobby::Lobby, new_invitation::NewInvitation, room::LiveRoom,
    widgets::GamePlaceholder,
};
use crate::app::{Page, links, messages::bad_moves_text};
use crate::i18n::t;
use crate::model::{
    multiplayer::{GameLink, ParseLinkError},
    protocol::{RoomId, first_word},
};

/// What the page shows, parsed from the URL fragment.
#[derive(Clone, Copy, PartialEq)]
enum LiveRoute {
    Lobby,
    /// `is_another` asks for a new invitation even if one is waiting.
    Invitation {
        is_another: bool,
    },
    Room(RoomId),
    InvalidRoomId,
    /// A game by link, identified by its id, so that all of a game's links share one route.
    ByLink(u64),
    InvalidLink(ParseLinkError),
}

impl LiveRoute {
    fn from_fragment(fragment: &str) -> Self {
        match fragment {
            "" => Self::Lobby,
            _ if first_word(fragment) == links::INVITE_FRAGMENT => {
                Self::Invitation { is_another: false }
            }
            _ if first_word(fragment) == links::ANOTHER_INVITATION_FRAGMENT => {
                Self::Invitation { is_another: true }
            }
            _ if fragment.contains('=') => fragment
                .parse()
                .map_or_else(Self::InvalidLink, |link: GameLink| Self::ByLink(link.game)),
            _ => first_word(fragment).parse().map_or(Self::InvalidRoomId, Self::Room),
        }
    }
}

/// The page for games with friends: the lobby, a room or a game by link.
#[component]
pub fn LivePage() -> impl IntoView {
    let fragment = Page::Live.fragment();
    let route = Memo::new(move |_| LiveRoute::from_fragment(&fragment.read()));
    let link = Memo::new(move |_| fragment.read().parse().ok());
    let show = move |route| {
        either!(route,
            LiveRoute::Lobby => Lobby(),
            LiveRoute::Invitation { is_another } => view! { <NewInvitation is_another /> },
            LiveRoute::Room(id) => view! { <LiveRoom id /> },
            LiveRoute::ByLink(game) => view! { <GameByLink game link /> },
            invalid => view! { <GamePlaceholder text=error_text(invalid) /> },
        )
    };
    // A keyed `For` recreates the DOM for each route, so discs don't animate from one game into the
    // next.
    view! { <For each=move || [route.get()] key=move |&route| route_key(route) children=show /> }
}

fn route_key(route: LiveRoute) -> String {
    match route {
        LiveRoute::Lobby => String::new(),
        LiveRoute::Invitation { .. } => links::INVITE_FRAGMENT.into(),
        LiveRoute::Room(id) => id.to_string(),
        LiveRoute::ByLink(game) => game.to_string(),
        invalid => error_text(invalid),
    }
}

fn error_text(route: LiveRoute) -> String {
    match route {
        LiveRoute::InvalidLink(ParseLinkError::Damaged) => t!(game_link_damaged).into(),
        LiveRoute::InvalidLink(ParseLinkError::NewerVersion) => t!(game_link_newer_version).into(),
        LiveRoute::InvalidLink(ParseLinkError::InvalidMoves(error)) => {
            t!(game_link_bad_moves, cause = bad_moves_text(error))
        }
        _ => t!(no_such_room).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{game, use_english};
    use crate::engine::Color;

    #[test]
    fn each_fragment_opens_its_route_even_with_punctuation_after_it() {
        let room = RoomId(0xabc);
        let link =
            GameLink { game: 9, from: Color::Red, name: None, moves: game("4"), resigned: None };
        assert!(LiveRoute::from_fragment("") == LiveRoute::Lobby);
        for (fragment, route) in [
            ("invite".into(), LiveRoute::Invitation { is_another: false }),
            ("another".into(), LiveRoute::Invitation { is_another: true }),
            (room.to_string(), LiveRoute::Room(room)),
            (link.to_string(), LiveRoute::ByLink(9)),
        ] {
            assert!(LiveRoute::from_fragment(&fragment) == route, "{fragment}");
            assert!(LiveRoute::from_fragment(&format!("{fragment}).")) == route, "{fragment}");
        }
    }

    #[test]
    fn a_bad_fragment_says_what_is_wrong_with_it() {
        use_english();
        for (fragment, start) in [
            ("abc", "There’s no game at this link."),
            ("é", "There’s no game at this link."),
            ("game=9&from=red&moves=44", "This link is incomplete."),
            ("=", "This link is incomplete."),
            ("game=9&v=2", "This link is from a newer version of Fourfall."),
            (
                "game=9&from=red&moves=4444444&v=1",
                "The moves in this link aren’t a legal game: disc 7: column 4 is full.",
            ),
        ] {
            let text = error_text(LiveRoute::from_fragment(fragment));
            assert!(text.starts_with(start), "{fragment}: {text}");
        }
    }
}
