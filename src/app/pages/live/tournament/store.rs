//! [`TournamentStore`]: the client-side state of one tournament, and the commands sent to it.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};

use crate::app::{
    api,
    pages::live::{connection::Connection, feed::FeedStore},
};
use crate::i18n::t;
use crate::model::{
    protocol::{
        ApiError, PlayerKey, RoomId, RoomStatus, TournamentId, TournamentView,
        WATCH_TOURNAMENT_PATH, WatchTournamentRequest,
    },
    record::Name,
    sync::Identity,
};

type TournamentReply = Result<TournamentView, ApiError>;

/// A tournament that has loaded, as the screens read it.
pub type ViewMemo = Memo<Arc<TournamentView>>;

/// The state of one tournament, as this tab last received it from the server.
#[derive(Clone, Copy)]
pub struct TournamentStore {
    pub id: TournamentId,
    pub connection: Connection,
    pub view: RwSignal<Option<Arc<TournamentView>>>,
    pub your_game: Memo<Option<RoomId>>,
    /// The game on screen, until it ends.
    pub open_game: RwSignal<Option<RoomId>>,
    /// Whether this tab is the projector, which needs the boards.
    pub is_projector: Memo<bool>,
    pub is_joining: RwSignal<bool>,
    is_playing: Memo<bool>,
    /// Whether this is the tournament saved in `FriendGames`. It changes if another tab joins.
    is_followed: Memo<bool>,
}

impl TournamentStore {
    pub fn new(id: TournamentId, is_projector: Signal<bool>) -> Self {
        let connection = Connection::new();
        let friends = connection.syncing.friends();
        let (view, open_game) = (RwSignal::new(None::<Arc<TournamentView>>), RwSignal::new(None));
        let your_game = Memo::new(move |_| view.read().as_ref()?.your_game);
        Self {
            id,
            connection,
            view,
            your_game,
            open_game,
            is_projector: Memo::new(move |_| is_projector.get()),
            is_joining: RwSignal::new(false),
            is_playing: Memo::new(move |_| {
                your_game.get().is_some_and(|room| open_game.get() == Some(room))
            }),
            is_followed: Memo::new(move |_| friends.with(|saved| saved.tournament == Some(id))),
        }
    }

    /// Joins the tournament, or comes back to it.
    pub fn join(self, name: Name) {
        if self.is_joining.get_untracked() {
            return;
        }
        self.is_joining.set(true);
        spawn_local(async move {
            let syncing = self.connection.syncing;
            match syncing.ensure_identity().await {
                None => self.connection.show_notice(t!(seat_needs_storage)),
                Some(Identity { browser_only, .. }) => {
                    let join = |key, id| {
                        api::join_tournament(key, None, Some(id), name.to_string(), browser_only)
                    };
                    self.call_and_update(join, t!(tournament_entry_closed)).await;
                    syncing.history.request_sync();
                }
            }
            self.is_joining.try_set(false);
        });
    }

    /// Calls a server function with the player's key and the tournament's id.
    pub fn send<F>(self, function: impl Fn(PlayerKey, String) -> F + 'static)
    where
        F: Future<Output = TournamentReply> + 'static,
    {
        spawn_local(self.call_and_update(function, t!(tournament_request_too_late)));
    }

    /// Saves this tournament in `FriendGames` as the one that the player is in, or clears it.
    fn set_followed(self, is_followed: bool) {
        let syncing = self.connection.syncing;
        syncing.friends().change(|saved| {
            let other = saved.tournament.filter(|&id| id != self.id);
            saved.tournament = if is_followed { Some(self.id) } else { other };
        });
        if is_followed {
            spawn_local(syncing.mark_seated());
        }
    }
}

/// Whether the caller is the host or a player, and the tournament isn't over.
fn is_taking_part(view: &TournamentView) -> bool {
    let is_player = view.your_standing().is_some();
    view.status != RoomStatus::Over && (view.is_host || is_player)
}

impl FeedStore for TournamentStore {
    type View = TournamentView;
    const PATH: &str = WATCH_TOURNAMENT_PATH;
    /// Everyone who is still typing their name counts as a watcher.
    const POLLS_IF_CROWDED: bool = true;

    fn connection(self) -> Connection {
        self.connection
    }

    fn id_text(self) -> String {
        self.id.to_string()
    }

    /// Pauses during the player's own game, so that each player needs only one stream.
    fn wants_updates(self) -> bool {
        let _restart_on = (self.is_projector.get(), self.is_followed.get());
        !self.is_joining.get() && !self.is_playing.get()
    }

    fn request(
        self,
        player: Option<PlayerKey>,
        once: bool,
        after: Option<i64>,
    ) -> serde_json::Result<String> {
        let (tournament, boards) = (self.id.to_string(), self.is_projector.get_untracked());
        serde_json::to_string(&WatchTournamentRequest { tournament, player, once, after, boards })
    }

    async fn fetch(self, player: Option<PlayerKey>) -> TournamentReply {
        api::get_tournament(self.id.to_string(), player, self.is_projector.get_untracked(), false)
            .await
    }

    fn revision(self) -> Option<i64> {
        Some(self.view.try_get_untracked()??.revision)
    }

    fn revision_of(view: &TournamentView) -> i64 {
        view.revision
    }

    fn force_update(self, mut view: TournamentView) {
        let Some(before) = self.view.try_get_untracked() else { return };
        // The reply to a command has no boards, so keep those on screen.
        for (new, old) in
            view.pairings.iter_mut().zip(before.iter().flat_map(|before| &before.pairings))
        {
            new.moves = new.moves.or(old.moves.filter(|_| old.room == new.room));
        }
        let (was_taking_part, is_taking_part) =
            (before.as_deref().map(is_taking_part), is_taking_part(&view));
        self.view.set(Some(Arc::new(view)));
        self.connection.mark_received();
        if was_taking_part != Some(is_taking_part) {
            self.set_followed(is_taking_part);
        }
    }

    fn is_urgent(self) -> bool {
        self.view.get_untracked().is_some_and(|view| view.status == RoomStatus::Playing)
    }

    fn forget(self) {
        self.set_followed(false);
    }
}
