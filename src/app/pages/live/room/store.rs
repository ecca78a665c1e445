//! [`RoomStore`]: the client-side state of one room, and the commands that the player sends to it.

use leptos::{prelude::*, task::spawn_local};

use crate::app::{
    api,
    browser::clock::sleep,
    pages::live::{
        connection::{Connection, RETRY_DELAY},
        feed::FeedStore,
        widgets::{report_drop, saved_name},
    },
    stores::SettingsStore,
    syncing::SyncStore,
};
use crate::engine::{Color, Column, Game};
use crate::i18n::t;
use crate::model::{
    multiplayer::{RoomTerms, UnsentMove},
    protocol::{
        ApiError, ErrorCode, PlayerKey, RoomId, RoomStatus, RoomView, WATCH_ROOM_PATH,
        WatchRoomRequest,
    },
    sync::Identity,
};

type RoomReply = Result<RoomView, ApiError>;

/// The state of one room, as this tab last received it from the server.
#[derive(Clone, Copy)]
pub struct RoomStore {
    pub id: RoomId,
    pub syncing: SyncStore,
    pub room: Memo<Option<RoomView>>,
    latest: RwSignal<Option<RoomView>>,
    pub connection: Connection,
    /// The player's move, shown optimistically until the server answers.
    pub unsent: RwSignal<Option<UnsentMove>>,
    /// Whether an attempt to send `unsent` has failed and is being retried.
    pub is_move_late: RwSignal<bool>,
    pub is_joining: RwSignal<bool>,
    /// The terms that the player chose last, until the server has answered.
    unsent_terms: StoredValue<Option<RoomTerms>>,
    settings: SettingsStore,
}

impl RoomStore {
    pub fn new(id: RoomId) -> Self {
        let (latest, connection) = (RwSignal::new(None), Connection::new());
        Self {
            id,
            syncing: connection.syncing,
            room: Memo::new(move |_| latest.get()),
            latest,
            connection,
            unsent: RwSignal::new(None),
            is_move_late: RwSignal::new(false),
            is_joining: RwSignal::new(false),
            unsent_terms: StoredValue::new(None),
            settings: expect_context(),
        }
    }

    /// The room's moves, plus the player's unconfirmed move if there is one.
    pub fn displayed_moves(self) -> Game {
        let mut moves = self.room.get().map_or(Game::new(), |room| room.moves);
        if let Some(unsent) = self.unsent.get() {
            let _ = moves.play(unsent.column);
        }
        moves
    }

    /// The player's colour, if they can move now.
    pub fn playable_side(self) -> Option<Color> {
        let room = self.room.get().filter(|_| self.unsent.read().is_none())?;
        room.turn().filter(|&side| room.you == Some(side))
    }

    pub fn drop_disc(self, column: Column) {
        let room = untrack(|| self.playable_side().and(self.room.get()));
        let Some(RoomView { round, mut moves, .. }) = room else { return };
        let ply = moves.moves().len();
        if !report_drop(moves.play(column), self.settings, self.syncing.notices) {
            return;
        }
        let unsent = UnsentMove { room: self.id, round, ply, column };
        self.syncing.friends().change(|friends| friends.unsent.push(unsent));
        self.send_move(unsent);
    }

    /// Resends a move that the server hadn't answered before a reload.
    pub fn resend_stored_move(self) {
        let is_here = |unsent: &&UnsentMove| unsent.room == self.id;
        let friends = self.syncing.friends();
        let stored = untrack(|| friends.with(|saved| saved.unsent.iter().rfind(is_here).copied()));
        if let Some(unsent) = stored {
            self.send_move(unsent);
        }
    }

    /// Shows a move at once and retries until the server answers, even if the player leaves the
    /// page.
    fn send_move(self, unsent: UnsentMove) {
        self.unsent.set(Some(unsent));
        self.is_move_late.set(false);
        let is_resolved =
            move || self.unsent.try_get_untracked().is_some_and(|shown| shown != Some(unsent));
        spawn_local(async move {
            while !is_resolved() {
                let reply = async {
                    self.syncing.send_move(self.connection.require_key().await?, unsent).await
                };
                match reply.await {
                    Ok(room) => return self.update(room),
                    Err(error) if error.is_transient() => {
                        self.is_move_late.try_set(true);
                        sleep(RETRY_DELAY).await;
                    }
                    Err(_) if is_resolved() => {}
                    Err(error) => {
                        self.unsent.try_set(None);
                        self.connection.show_notice(match error.code {
                            ErrorCode::Conflict => t!(move_too_late),
                            _ => t!(move_rejected),
                        });
                        return self.connection.request_reconnect();
                    }
                }
            }
        });
    }

    /// Reports to the server that the player has seen the result, if it is unseen and the tab is
    /// visible.
    pub fn mark_seen(self) {
        let room = self.room.get_untracked().filter(|room| room.unseen && !document().hidden());
        let Some(RoomView { round, .. }) = room else { return };
        spawn_local(async move {
            // No retry: at worst, the player is notified of the result again.
            let mark = |key| api::mark_seen(key, self.id.to_string(), Some(round));
            if let Ok(room) = self.connection.call(mark).await {
                self.update(room);
            }
        });
    }

    pub fn join(self) {
        if self.is_joining.get_untracked() {
            return;
        }
        self.is_joining.set(true);
        spawn_local(async move {
            let friends = self.syncing.friends();
            let name = saved_name(friends).map(|name| name.to_string());
            match self.syncing.ensure_identity().await {
                None => self.connection.show_notice(t!(seat_needs_storage)),
                Some(Identity { browser_only, .. }) => {
                    // Track the room first, because the join may succeed and its reply be lost.
                    friends.change(|saved| saved.set_room_tracked(self.id, true));
                    let join = |key, room| api::join_room(key, room, name.clone(), browser_only);
                    self.call_and_update(join, t!(seat_taken)).await;
                    self.syncing.history.request_sync();
                }
            }
            self.is_joining.try_set(false);
        });
    }

    /// Sends the invitation's terms, along with the player's current name.
    pub fn send_terms(self, terms: RoomTerms) {
        let terms = RoomTerms { name: saved_name(self.syncing.friends()), ..terms };
        // One request at a time, because two could arrive out of order.
        if self.unsent_terms.write_value().replace(terms).is_some() {
            return;
        }
        spawn_local(async move {
            while let Some(Some(sent)) = self.unsent_terms.try_get_value() {
                let RoomTerms { color, clock, openings, name } = sent;
                let set = move |key, room| {
                    api::set_terms(
                        key,
                        room,
                        color,
                        clock,
                        openings,
                        name.map(|name| name.to_string()),
                    )
                };
                self.call_and_update(set, t!(request_too_late)).await;
                self.unsent_terms.try_update_value(|terms| terms.take_if(|terms| *terms == sent));
            }
        });
    }

    /// Calls a server function that takes only the player's key, the room and the round.
    pub fn send_command<F>(self, function: impl Fn(PlayerKey, String, Option<u32>) -> F + 'static)
    where
        F: Future<Output = RoomReply> + 'static,
    {
        let round = self.room.get_untracked().map(|room| room.round);
        let command = move |key, room| function(key, room, round);
        spawn_local(self.call_and_update(command, t!(request_too_late)));
    }
}

impl FeedStore for RoomStore {
    type View = RoomView;
    const PATH: &str = WATCH_ROOM_PATH;
    const POLLS_IF_CROWDED: bool = false;

    fn connection(self) -> Connection {
        self.connection
    }

    fn id_text(self) -> String {
        self.id.to_string()
    }

    /// Pauses while joining: a spectator's stream would report the seat as taken by someone else.
    fn wants_updates(self) -> bool {
        !self.is_joining.get()
    }

    fn request(
        self,
        player: Option<PlayerKey>,
        once: bool,
        after: Option<i64>,
    ) -> serde_json::Result<String> {
        serde_json::to_string(&WatchRoomRequest { room: self.id.to_string(), player, once, after })
    }

    async fn fetch(self, player: Option<PlayerKey>) -> RoomReply {
        api::get_room(self.id.to_string(), player).await
    }

    fn revision(self) -> Option<i64> {
        self.latest.try_get_untracked().flatten().map(|room| room.revision)
    }

    fn revision_of(room: &RoomView) -> i64 {
        room.revision
    }

    /// Also resolves the unsent move and shows any notices.
    fn force_update(self, room: RoomView) {
        let Some(before) = self.latest.try_get_untracked() else { return };
        self.latest.set(Some(room));
        self.connection.mark_received();
        if let Some(unsent @ UnsentMove { round, ply, column, .. }) = self.unsent.get_untracked() {
            let is_still_pending = room.turn().is_some() && room.moves.moves().len() == ply;
            if room.round != round || !is_still_pending {
                self.unsent.set(None);
                self.syncing.remove_unsent_move(unsent);
                if room.round != round || room.moves.moves().get(ply) != Some(&column) {
                    self.connection.show_notice(t!(move_too_late));
                }
            }
        }
        if let Some(text) = before.and_then(|before| change_notice_text(&before, &room)) {
            self.connection.show_notice(text);
        }
        let summary = |room: RoomView| {
            (room.you, room.round, room.status, room.is_open(), room.unseen, room.browser_only)
        };
        if before.map(summary) != Some(summary(room)) && room.you.is_some() {
            spawn_local(self.syncing.on_room_update(room));
        }
    }

    fn is_urgent(self) -> bool {
        self.room.get_untracked().is_some_and(|room| room.ticking || room.forfeit_in.is_some())
    }

    fn forget(self) {
        self.syncing.friends().change(|friends| friends.set_room_tracked(self.id, false));
    }

    /// Closing another of the player's tabs can mark them as away. A new stream marks them as
    /// connected again.
    fn needs_new_stream(room: &RoomView) -> bool {
        room.you.is_some_and(|you| !room.seat(you).connected)
    }
}

/// Returns a notice for a change that is easy to miss on screen: the terms changed just as the
/// player joined, or the player's offer is no longer open.
fn change_notice_text(before: &RoomView, now: &RoomView) -> Option<&'static str> {
    let you = now.you?;
    let has_started = before.status == RoomStatus::Waiting && now.status == RoomStatus::Playing;
    if has_started && before.you.is_none() {
        let has_new_terms =
            (before.clock, before.openings) != (now.clock, now.openings) || before.seat(you).taken;
        return has_new_terms.then(|| t!(room_options_changed));
    }
    let game_state = |room: &RoomView| (room.round, room.status, room.moves);
    let is_declined =
        before.offer == Some(you) && now.offer.is_none() && game_state(before) == game_state(now);
    is_declined.then(|| {
        if now.status == RoomStatus::Over { t!(rematch_cancelled) } else { t!(draw_was_declined) }
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::app::{
        browser::fake,
        pages::live::connection::ConnectionState,
        testing::{Browser, column, game, notices},
    };
    use crate::model::{
        protocol::{Openings, SeatView},
        record::RawEnding,
    };

    /// Red's view of a game in progress. The revision is the number of moves.
    fn room(moves: &str) -> RoomView {
        let seat = SeatView { taken: true, name: None, connected: true, time_left: None, wins: 0 };
        RoomView {
            room: RoomId(1),
            code: None,
            tournament: None,
            moves: game(moves),
            openings: Openings::Empty,
            set_up: 0,
            status: RoomStatus::Playing,
            result: None,
            ending: RawEnding::new(None),
            unseen: false,
            you: Some(Color::Red),
            revision: moves.len() as i64,
            round: 1,
            clock: None,
            color: None,
            ticking: false,
            red: seat,
            yellow: seat,
            draws: 0,
            offer: None,
            may_offer_draw: true,
            may_call_off: false,
            claim_in: None,
            forfeit_in: None,
            browser_only: false,
            record: None,
        }
    }

    fn open(view: RoomView) -> RoomStore {
        let store = RoomStore::new(view.room);
        store.update(view);
        store
    }

    #[test]
    fn a_view_that_arrives_out_of_order_is_ignored_unless_forced() {
        let _browser = Browser::with_tab();
        let store = open(room("44"));
        store.update(room("4"));
        assert_eq!(store.displayed_moves(), game("44"));
        store.force_update(room("4"));
        assert_eq!(store.displayed_moves(), game("4"));
    }

    #[test]
    fn a_move_is_shown_at_once_and_kept_across_a_reload_until_the_server_has_it() {
        let browser = Browser::with_tab();
        let store = open(room("44"));
        store.drop_disc(column(5));
        store.drop_disc(column(6));
        assert_eq!(store.displayed_moves(), game("445"));

        browser.open_tab();
        let store = open(room("44"));
        store.resend_stored_move();
        assert_eq!(store.displayed_moves(), game("445"));
        store.update(room("445"));
        assert_eq!(store.displayed_moves(), game("445"));
        assert!(store.syncing.friends().with(|friends| friends.unsent.is_empty()));
        assert!(notices().is_empty());
    }

    #[test]
    fn a_move_is_taken_back_with_a_notice_if_the_game_ends_first() {
        let _browser = Browser::with_tab();
        let store = open(room("44"));
        store.drop_disc(column(5));
        store.update(RoomView { status: RoomStatus::Over, revision: 3, ..room("44") });
        assert_eq!(store.displayed_moves(), game("44"));
        assert_eq!(notices(), ["Your move didn’t count: the game had already moved on."]);
    }

    #[test]
    fn a_countdown_pauses_while_the_connection_is_lost() {
        let _browser = Browser::with_tab();
        let store = open(room("44"));
        fake::advance(Duration::from_secs(2));
        store.connection.state.set(ConnectionState::Lost);
        assert_eq!(store.connection.remaining(5000), 3000);
        fake::advance(Duration::from_secs(60));
        assert_eq!(store.connection.remaining(5000), 3000);
        store.connection.state.set(ConnectionState::Open);
        assert_eq!(store.connection.remaining(5000), 0);
    }

    #[test]
    fn only_the_player_who_offered_a_draw_is_told_that_it_was_declined() {
        let _browser = Browser::new();
        let offered_by = |side| RoomView { offer: Some(side), ..room("44") };
        assert_eq!(
            change_notice_text(&offered_by(Color::Red), &room("44")),
            Some("Your draw offer was declined.")
        );
        assert_eq!(change_notice_text(&offered_by(Color::Yellow), &room("44")), None);
        assert_eq!(change_notice_text(&offered_by(Color::Red), &room("445")), None);
    }
}
