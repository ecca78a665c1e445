//! The list of the player's open games, shown in the lobby and on the play page.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::{messages::unseen_ending_text, widgets::on_window_events};
use crate::app::{
    browser::clock::sleep, links, on_demand::HasOpenGames, page::navigate_fn, stores::Notice,
    syncing::SyncStore,
};
use crate::engine::{Color, Game, Outcome};
use crate::i18n::t;
use crate::model::{
    multiplayer::CorrespondenceGame,
    protocol::{RoomId, RoomStatus, RoomView},
    record::{Name, NamedOutcome},
};

const POLL_INTERVAL: Duration = Duration::from_secs(15);

/// An entry in the list of open games: a room or a game by link.
#[derive(Clone, PartialEq)]
pub struct OpenGame {
    pub href: String,
    pub moves: Game,
    /// The player's colour, if known.
    pub side: Option<Color>,
    pub title: String,
    /// A short status, such as whose turn it is.
    pub state: &'static str,
    /// Whether the player has something to do: move, answer an offer, send a link or see a result.
    pub needs_you: bool,
    /// Whether this is a live invitation that nobody has accepted yet.
    pub is_invitation: bool,
    /// The notice to show if the game ended while the player was away.
    pub ending_text: Option<String>,
}

impl OpenGame {
    fn from_room(room: &RoomView) -> Self {
        let needs_you = room.unseen
            || room.you.is_some_and(|you| room.turn() == Some(you) || room.offer == Some(!you));
        let title = game_title(room.you.and_then(|you| room.seat(!you).name));
        let (title, state) = match room.status {
            RoomStatus::Waiting => (t!(game_invitation).into(), t!(state_waiting)),
            RoomStatus::Playing if room.offer.is_some() && room.offer != room.you => {
                (title, t!(state_draw_offered))
            }
            RoomStatus::Playing => (title, turn_text(room.turn() == room.you)),
            RoomStatus::Over if room.unseen => (title, result_text(room)),
            RoomStatus::Over => (title, t!(state_rematch)),
        };
        let in_tournament = room.tournament.map(|id| links::tournament_game(id, room.room));
        let href = in_tournament.unwrap_or_else(|| links::live(room.room));
        let ending_text = unseen_ending_text(room);
        let is_invitation = room.status == RoomStatus::Waiting;
        Self {
            href,
            moves: room.moves,
            side: room.you,
            title,
            state,
            needs_you,
            is_invitation,
            ending_text,
        }
    }

    /// A placeholder for a known room whose state couldn't be fetched.
    fn from_room_id(&id: &RoomId) -> Self {
        let (href, moves) = (links::live(id), Game::new());
        let (title, state) = (game_title(None), t!(state_no_connection));
        Self {
            href,
            moves,
            side: None,
            title,
            state,
            needs_you: false,
            is_invitation: false,
            ending_text: None,
        }
    }

    /// Returns `None` if the game is over and has no link left to send. `name` is the player's own.
    fn from_link_game(game: &CorrespondenceGame, name: Option<Name>) -> Option<Self> {
        let (needs_you, state) = match game.turn().filter(|_| !game.is_draft) {
            _ if game.has_unsent_link() => (true, t!(state_link_to_send)),
            Some(side) => (side == game.side, turn_text(side == game.side)),
            None => return None,
        };
        let (href, title) = (links::live(game.to_link(name)), game_title(game.friend));
        let CorrespondenceGame { moves, side, .. } = *game;
        Some(Self {
            href,
            moves,
            side: Some(side),
            title,
            state,
            needs_you,
            is_invitation: false,
            ending_text: None,
        })
    }

    pub fn class(&self) -> &'static str {
        if self.needs_you { "open-game needs-action" } else { "open-game" }
    }

    pub fn caption(&self) -> impl IntoView + use<> {
        let disc = format!("disc {}", self.side.map_or("split red", Color::name));
        view! { <span class=disc></span><bdi>{self.title.clone()}</bdi><small>{self.state}</small> }
    }
}

fn game_title(friend: Option<Name>) -> String {
    friend.map_or(t!(game_with_a_friend).into(), |name| name.to_string())
}

fn result_text(room: &RoomView) -> &'static str {
    match room.result {
        Some(NamedOutcome(Outcome::Win(winner))) if room.you == Some(winner) => t!(state_won),
        Some(NamedOutcome(Outcome::Win(_))) => t!(state_lost),
        Some(NamedOutcome(Outcome::Draw)) => t!(state_drawn),
        None => t!(state_cancelled),
    }
}

fn turn_text(is_yours: bool) -> &'static str {
    if is_yours { t!(state_your_turn) } else { t!(state_their_turn) }
}

/// Returns the open games, and polls the server while the calling component is mounted and the tab
/// is visible. Games that need the player come first.
pub fn track_open_games() -> Memo<Vec<OpenGame>> {
    let syncing = SyncStore::from_context();
    let friends = syncing.friends();
    let (rooms, refresh) = (RwSignal::new(Some(Vec::new())), Trigger::new());
    let known =
        Memo::new(move |_| (friends.with(|saved| saved.rooms.clone()), syncing.status().link));
    on_window_events(&["online", "visibilitychange"], move || refresh.notify());
    Effect::new(move || {
        refresh.track();
        known.with(|_| ());
        spawn_local_scoped_with_cancellation(async move {
            syncing.save_link_games().await;
            while !document().hidden() {
                rooms.set(syncing.refresh_rooms().await);
                sleep(POLL_INTERVAL).await;
            }
        });
    });
    Memo::new(move |_| {
        let mut games: Vec<_> = match &*rooms.read() {
            Some(rooms) => {
                let (invitations, started): (Vec<&RoomView>, _) =
                    rooms.iter().partition(|room| room.status == RoomStatus::Waiting);
                started.into_iter().chain(invitations).map(OpenGame::from_room).collect()
            }
            None => known.read().0.iter().map(OpenGame::from_room_id).collect(),
        };
        friends.with(|saved| {
            let from_link_game = |game| OpenGame::from_link_game(game, saved.name);
            games.extend(saved.by_link().iter().filter_map(from_link_game));
        });
        let (urgent, rest): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| game.needs_you);
        urgent.into_iter().chain(rest).collect()
    })
}

/// Shows a notice for a game that ended unseen, until the component unmounts. The strip alone isn't
/// enough, because it is hidden while the result card is showing.
fn announce_endings(games: Memo<Vec<OpenGame>>) {
    let notices = SyncStore::from_context().notices;
    let navigate = StoredValue::new_local(navigate_fn(false));
    let ended = Memo::new(move |_| {
        games.read().iter().find_map(|game| Some((game.ending_text.clone()?, game.href.clone())))
    });
    Effect::new(move || {
        let Some((text, href)) = ended.get() else { return };
        let open_game = move || navigate.read_value()(&href);
        notices.show(Notice::sticky(&text).with_action(t!(see_the_result), open_game));
        on_cleanup(move || _ = notices.dismiss_by_text(&text));
    });
}

/// A row of links to the player's open games, under the play page's board.
#[component]
pub fn OpenGamesStrip() -> impl IntoView {
    let games = track_open_games();
    let has_any = Memo::new(move |_| !games.read().is_empty());
    let HasOpenGames(is_shown) = expect_context();
    Effect::new(move || is_shown.set(has_any.get()));
    announce_endings(games);
    let link = |game: &OpenGame| view! { <a class=game.class() href=game.href.clone()>{game.caption()}</a> };
    let strip = move || {
        view! {
            <div class="open-games" role="group" aria-label=t!(open_games)>{move || games.read().iter().map(link).collect_view()}</div>
        }
    };
    move || has_any.get().then(strip)
}
