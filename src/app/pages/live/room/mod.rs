//! The screen for a game in a room, where the server enforces the rules and runs the clocks.

mod feed;
mod invitation;
mod poller;
mod prompt;
mod store;
mod tools;

use leptos::{either::Either, prelude::*};

use self::{invitation::InvitationCard, prompt::RoomPrompt, store::RoomStore, tools::RoomTools};
use super::{
    connection::ConnectionState,
    game_screen::{GameScreen, PlayerInfo, StatusContent},
    messages::{self, GameSnapshot},
    widgets::GamePlaceholder,
};
use crate::app::{
    browser::document,
    components::{BoardInput, DiscGrid, StatusDisc},
    messages::FriendName,
};
use crate::engine::Color;
use crate::i18n::{color_name, t};
use crate::model::protocol::{RoomId, RoomStatus, RoomView, TournamentId};

/// A clock is highlighted at or below this much time left.
const LOW_TIME_MS: i64 = 10_000;

/// The screen for one room. It connects to the room, and shows a placeholder until the room has
/// loaded or if it is unavailable.
#[component]
pub fn LiveRoom(
    id: RoomId,
    /// The tournament whose page this room is shown in.
    #[prop(optional)]
    tournament: Option<TournamentId>,
    /// Called once the game is known to be over, or to be gone.
    #[prop(optional, into)]
    on_end: Option<Callback<()>>,
) -> impl IntoView {
    let (store, has_server) = (RoomStore::new(id), document::server_stores_games());
    let has_ended = Memo::new(move |_| {
        let is_over = store.room.read().is_some_and(|room| room.status == RoomStatus::Over);
        is_over || store.connection.get() == ConnectionState::NotFound
    });
    Effect::new(move || {
        if let Some(on_end) = on_end.filter(|_| has_ended.get()) {
            untrack(|| on_end.run(()));
        }
    });
    if has_server {
        store.resend_stored_move();
        feed::subscribe(store);
        poller::watch_after_leaving(store);
    }
    let message = Memo::new(move |_| match (store.connection.get(), store.room.read().is_some()) {
        _ if !has_server => Some(t!(room_needs_a_server)),
        (ConnectionState::NotFound, _) => Some(t!(no_such_room)),
        (ConnectionState::TooManyWatchers, _) => Some(t!(room_is_full)),
        (_, true) => None,
        (ConnectionState::Lost, false) if store.unsent.read().is_some() => Some(t!(move_not_sent)),
        (ConnectionState::Lost, false) => Some(t!(reconnecting)),
        (_, false) => Some(t!(finding_room)),
    });
    move || match (message.get(), store.room.get_untracked()) {
        (None, Some(room)) => Either::Left(view! { <LoadedRoom store initial=room tournament /> }),
        (text, _) => {
            Either::Right(view! { <GamePlaceholder text=text.unwrap_or_default().to_owned() /> })
        }
    }
}

/// The game screen for a room whose state has arrived.
#[component]
fn LoadedRoom(
    store: RoomStore,
    initial: RoomView,
    tournament: Option<TournamentId>,
) -> impl IntoView {
    // The server tells only the two players which tournament a room is in.
    let room = Memo::new(move |_| {
        let room = store.room.get().unwrap_or(initial);
        RoomView { tournament: room.tournament.or(tournament), ..room }
    });
    let snapshot = Memo::new(move |_| GameSnapshot::from_room(&room.read()));
    let players = Memo::new(move |_| {
        let own_side = room.read().you.unwrap_or(Color::Red);
        [own_side, !own_side].map(|side| player_info(store, &room.read(), side))
    });
    let is_unsent = Signal::derive(move || store.unsent.read().is_some());
    let grid = Memo::new(move |_| {
        let mut grid = DiscGrid::from_game(store.displayed_moves())
            .with_setup_moves(room.read().set_up.into());
        // Don't show a win until the server has confirmed the move.
        if is_unsent.get() {
            grid.lines.clear();
            grid.discs.iter_mut().for_each(|disc| disc.is_winning = false);
        }
        grid
    });
    let playable_side = Signal::derive(move || store.playable_side());
    let input = BoardInput::new(playable_side, move |column| store.drop_disc(column));
    let status = Memo::new(move |_| status_content(store, &room.read()));
    view! {
        <GameScreen players grid input status snapshot is_unsent revision=Signal::derive(move || room.read().revision) overlay=view! { <InvitationCard store room /> }>
            <RoomPrompt store room />
            <RoomTools store room />
        </GameScreen>
    }
}

fn player_info(store: RoomStore, room: &RoomView, color: Color) -> PlayerInfo {
    let (seat, is_you) = (room.seat(color), room.you == Some(color));
    let is_to_move = room.turn() == Some(color);
    let default_name = match room.you {
        _ if !seat.taken && room.status == RoomStatus::Waiting => t!(open_seat),
        Some(_) => t!(friend),
        None => color_name(color),
    };
    let name = seat.name.map_or(default_name.into(), |name| name.to_string());
    let is_ticking = is_to_move && room.ticking;
    let time_left =
        seat.time_left.map(|left| if is_ticking { store.connection.remaining(left) } else { left });
    // Presence is only reliable while this page is connected.
    let is_presence_known = store.connection.get() == ConnectionState::Open
        && (seat.taken || room.status == RoomStatus::Playing);
    PlayerInfo {
        color,
        name: if is_you { t!(you).into() } else { name },
        is_to_move,
        is_connected: (is_presence_known && !is_you).then_some(seat.connected),
        clock: time_left.map(|left| (messages::format_clock(left), left <= LOW_TIME_MS)),
        wins: (room.round > 1).then_some(seat.wins),
    }
}

fn status_content(store: RoomStore, room: &RoomView) -> StatusContent {
    let inviter = if room.red.taken { Color::Red } else { Color::Yellow };
    let content =
        |disc, headline: &str, detail| StatusContent { disc, headline: headline.into(), detail };
    let mut status = match (GameSnapshot::from_room(room), room.status, room.you) {
        (Some(snapshot), ..) if let Some(detail) = no_show_text(room, &snapshot) => {
            StatusContent { detail, ..snapshot.into() }
        }
        (Some(snapshot), ..) => snapshot.into(),
        (None, ..) if room.tournament.is_some() => {
            let is_no_show = room.ending.abandoned;
            let detail = if is_no_show { t!(nobody_showed) } else { t!(game_stopped_by_host) };
            content(StatusDisc::Draw, t!(game_cancelled), detail.into())
        }
        (None, RoomStatus::Waiting, Some(side)) => {
            let detail = t!(your_color_and_order, side);
            content(StatusDisc::Thinking(!side), t!(waiting_for_friend), detail)
        }
        (None, RoomStatus::Waiting, None) => {
            let headline = messages::invitation_headline(room.seat(inviter).name);
            let side = !inviter;
            content(StatusDisc::Side(side), &headline, t!(your_color_and_order, side))
        }
        (None, ..) if room.red.taken && room.yellow.taken => {
            content(StatusDisc::Draw, t!(game_cancelled), t!(game_not_counted).into())
        }
        (None, ..) => content(StatusDisc::Draw, t!(invitation_was_cancelled), String::new()),
    };
    match (store.unsent.get(), store.connection.get()) {
        (Some(_), _) => {
            status.headline = t!(sending_move).into();
            if store.is_move_late.get() {
                status.detail = t!(move_not_sent).into();
            }
        }
        (None, ConnectionState::Lost) if room.ticking => {
            status.detail = t!(reconnecting_with_clock).into()
        }
        (None, ConnectionState::Lost) if room.is_open() => status.detail = t!(reconnecting).into(),
        _ => {}
    }
    status
}

/// Says who forfeited a tournament game by not making a first move, if anyone did.
fn no_show_text(room: &RoomView, game: &GameSnapshot) -> Option<String> {
    let loser = game.next_side();
    let FriendName { name, .. } = game.player_name(loser);
    room.is_forfeited().then(|| match room.you == Some(loser) {
        true => t!(you_did_not_show).into(),
        false => t!(opponent_did_not_show, name),
    })
}
