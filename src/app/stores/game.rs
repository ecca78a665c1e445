//! The store for the play page's current game. It applies moves, saves the game and runs the
//! computer's turns.

use std::time::Duration;

use futures::future::OptionFuture;
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::{
    FailedEngineTasks, HistoryStore, Notice, NoticeStore, PersistenceStore, SettingsStore,
};
use crate::app::browser::{
    clock::{self, sleep},
    early_tap::{self, EarlyTap},
    engine_worker, random,
    sound::Sound,
    storage::StorageSlot,
};
use crate::engine::{Cell, Color, Column, Game, IllegalMove, MoveRequest, Outcome, Palette, Seat};
use crate::i18n::t;
use crate::model::local_play::{
    FinishedGame, GameSession, MoveRejection, Preferences, Turn, TurnOrder,
};

/// The minimum time before the computer replies. It lets the player's disc land, and an instant
/// reply feels like a glitch.
pub const REPLY_DELAY: Duration = Duration::from_millis(520);
/// The delay after a move made in another tab. That tab normally replies first, so this tab only
/// replies if the other has closed.
const OTHER_TAB_REPLY_DELAY: Duration = Duration::from_millis(1800);

/// The current game: a reactive [`GameSession`] that is saved after every change.
#[derive(Clone, Copy)]
pub struct GameStore {
    session: RwSignal<GameSession>,
    slot: StoredValue<StorageSlot>,
    /// Whether a saved game has been loaded from storage.
    was_restored: StoredValue<bool>,
    /// Whether the last change failed to save.
    is_unsaved: StoredValue<bool>,
    reply_delay: StoredValue<Duration>,
    /// Whether the last change ended the game. Cleared by `take_just_ended`.
    has_just_ended: StoredValue<bool>,
    /// When the player last did something to the game in this tab, in milliseconds since 1970.
    last_action: RwSignal<Option<i64>>,
    settings: SettingsStore,
    persistence: PersistenceStore,
    notices: NoticeStore,
    history: HistoryStore,
}

impl GameStore {
    pub(super) fn new(
        settings: SettingsStore,
        persistence: PersistenceStore,
        notices: NoticeStore,
        history: HistoryStore,
    ) -> Self {
        Self {
            session: RwSignal::new(GameSession::first_game(Preferences::default(), 0)),
            slot: persistence.register_slot("fourfall.game"),
            was_restored: StoredValue::new(false),
            is_unsaved: StoredValue::new(false),
            reply_delay: StoredValue::new(REPLY_DELAY),
            has_just_ended: StoredValue::new(false),
            last_action: RwSignal::new(None),
            settings,
            persistence,
            notices,
            history,
        }
    }

    pub fn with<T>(self, read: impl FnOnce(&GameSession) -> T) -> T {
        self.session.with(read)
    }

    /// When the player last did something to the game in this tab, in milliseconds since 1970.
    pub fn last_action(self) -> Option<i64> {
        self.last_action.get()
    }

    /// Starts a new game unless one was restored, and plays any move that was tapped before the app
    /// had loaded.
    pub fn start(self) {
        self.reply_delay.set_value(REPLY_DELAY);
        let tap = early_tap::take();
        if self.was_restored.get_value() {
            return;
        }
        self.session.set(GameSession::first_game(self.settings.get(), random::seed()));
        if let Some(EarlyTap { column, age }) = tap {
            // The placeholder disc has already landed, so skip the sound.
            let _ = self.play(column);
            self.reply_delay.set_value(REPLY_DELAY.saturating_sub(age));
        }
    }

    /// Loads the game that another tab or an earlier visit saved. If that replaces an unsaved game,
    /// offers to restore it.
    pub(super) fn reload(self) {
        if let Some(session) = self.persistence.read(self.slot, t!(game_damaged)) {
            self.was_restored.set_value(true);
            self.reply_delay.set_value(OTHER_TAB_REPLY_DELAY);
            let previous = std::mem::replace(&mut *self.session.write(), session);
            if self.is_unsaved.try_update_value(std::mem::take) == Some(true) {
                self.offer_restore(previous);
            }
        }
    }

    /// Plays the player's move, or shows a notice if the column is full.
    pub fn drop_disc(self, column: Column) {
        match self.play(column) {
            Ok(cell) => self.after_move(cell),
            Err(MoveRejection::Illegal(IllegalMove::ColumnFull(column))) => {
                self.notices.show(Notice::brief(t!(column_is_full, column)));
                self.settings.play_sound(Sound::IllegalMove);
            }
            Err(_) => {}
        }
    }

    fn play(self, column: Column) -> Result<Cell, MoveRejection> {
        let has_outcomes = untrack(|| self.settings.get().outcomes);
        self.act(|session| {
            let cell = session.drop_disc(column)?;
            session.start_clock(clock::now());
            if has_outcomes {
                session.mark_assisted();
            }
            Ok(cell)
        })
    }

    pub fn undo(self) {
        self.act(GameSession::undo);
    }

    pub fn redo(self) {
        self.act(GameSession::redo);
    }

    pub fn new_game(self) {
        self.replace_session(|session| session.next_game(self.settings.get(), random::seed()));
        self.announce_synced_opponent();
    }

    #[cfg(feature = "on-demand")]
    pub fn two_player_rematch(self) {
        self.replace_session(|session| session.two_player_rematch(random::seed()));
    }

    /// Replaces the current game with one that starts from `game`. The caller must already have
    /// confirmed this with the player.
    pub fn play_from(self, game: Game, palette: Palette, opponent: Seat, player: Color) {
        let started = GameSession::from_position(game, opponent, player, random::seed());
        self.act(|session| *session = started.with_palette(palette));
    }

    pub fn mark_assisted(self) {
        self.change(GameSession::mark_assisted);
    }

    /// Replaces the current game, and offers to restore it if it was in progress.
    fn replace_session(self, make_next: impl FnOnce(&GameSession) -> GameSession) {
        let previous = self.act(|session| std::mem::replace(session, make_next(session)));
        self.offer_restore(previous);
    }

    fn offer_restore(self, previous: GameSession) {
        if previous.is_in_progress() {
            let restore = move || self.restore(previous.clone());
            let notice = Notice::brief(t!(game_left_unfinished));
            self.notices.show(notice.with_action(t!(restore), restore));
        }
    }

    fn restore(self, previous: GameSession) {
        // The player may have left that game by choosing another opponent.
        if self.with(GameSession::opponent) != previous.opponent() {
            self.remember_opponent(previous.opponent());
        }
        self.replace_session(|_| previous);
    }

    /// Changes the opponent in the current game.
    pub fn set_opponent(self, opponent: Seat) {
        self.remember_opponent(opponent);
        let was_assisted = self.with(GameSession::is_assisted);
        self.act(|session| session.set_opponent(opponent));
        // Switching mid-game makes the game assisted. A player who switches after a move or two
        // probably wants a win that counts, so offer a restart.
        if !was_assisted && self.with(|session| session.is_assisted() && session.is_in_progress()) {
            let notice = Notice::brief(t!(game_is_assisted));
            self.notices.show(notice.with_action(t!(start_over), move || self.new_game()));
        }
    }

    pub fn new_game_against(self, opponent: Seat) {
        self.remember_opponent(opponent);
        self.new_game();
    }

    /// Saves `opponent` as the preferred opponent, and syncs the choice.
    fn remember_opponent(self, opponent: Seat) {
        self.settings.change(|preferences| {
            (preferences.opponent, preferences.opponent_unsent) = (opponent, true);
            preferences.opponent_is_from_elsewhere = false;
        });
        self.history.request_sync();
    }

    /// Returns true once for each game that ends in this tab, so that reloading or returning to the
    /// page doesn't repeat the celebration.
    pub fn take_just_ended(self) -> bool {
        std::mem::take(&mut self.has_just_ended.write_value())
    }

    /// Applies an opponent that was chosen on another device. If the current game has begun, the
    /// change takes effect in the next game.
    pub fn apply_synced_opponent(self, opponent: Seat) {
        let is_change = untrack(|| self.with(GameSession::opponent)) != opponent;
        self.settings.change(|preferences| {
            (preferences.opponent, preferences.opponent_is_from_elsewhere) = (opponent, is_change);
        });
        self.change(|session| {
            if !session.has_human_move() && session.setup_moves() == 0 {
                session.set_opponent(opponent);
            }
        });
        self.announce_synced_opponent();
    }

    /// Shows a one-time notice when an opponent that was chosen on another device takes effect.
    fn announce_synced_opponent(self) {
        let Preferences { opponent, opponent_is_from_elsewhere, .. } =
            untrack(|| self.settings.get());
        if opponent_is_from_elsewhere && untrack(|| self.with(GameSession::opponent)) == opponent {
            self.settings.change(|preferences| preferences.opponent_is_from_elsewhere = false);
            self.notices.show(Notice::report(t!(opponent_synced, opponent)));
        }
    }

    pub fn set_order(self, order: TurnOrder) {
        self.settings.change(|preferences| preferences.order = order);
        if let Some(previous) = self.change(|session| session.set_order(order)) {
            self.offer_restore(previous);
        }
        if self.with(GameSession::can_undo) {
            self.notices.show(Notice::brief(t!(applies_next_game)));
        }
    }

    /// Plays the computer's turns until the calling component unmounts.
    pub fn run_computer_turns(self) {
        let turn = Memo::new(move |_| self.with(GameSession::turn));
        let failed_tasks = expect_context::<FailedEngineTasks>();
        Effect::new(move || {
            if let Seat::Computer(opponent) = self.with(GameSession::opponent) {
                engine_worker::warm_up(opponent);
            }
        });
        Effect::new(move || {
            if let Turn::Computer(request) = turn.get() {
                // Any change of turn cancels this task, which stops the search.
                let task = self.play_computer_move(request, failed_tasks.failure_reporter());
                spawn_local_scoped_with_cancellation(task);
            }
        });
    }

    async fn play_computer_move(self, request: MoveRequest, on_failure: impl FnOnce(&'static str)) {
        let delay = Some(self.reply_delay.get_value()).filter(|delay| !delay.is_zero());
        let pause = OptionFuture::from(delay.map(sleep));
        let (response, _) = futures::join!(engine_worker::choose_move(request), pause);
        untrack(|| {
            let Ok(column) = response else { return on_failure(t!(computer_move_failed)) };
            if let Some(cell) = self.change(|session| session.play_computer_move(request, column)) {
                self.after_move(cell);
            }
        });
    }

    /// Applies a [`change`](Self::change) that the player asked for. That makes any notice about
    /// their previous action out of date.
    fn act<T>(self, change: impl FnOnce(&mut GameSession) -> T) -> T {
        self.last_action.set(Some(clock::now()));
        self.notices.dismiss_brief();
        self.change(change)
    }

    /// Applies a change: loads other tabs' changes first, then saves the result and updates the
    /// view. Every local edit of a game goes through here.
    fn change<T>(self, change: impl FnOnce(&mut GameSession) -> T) -> T {
        self.persistence.reload();
        let mut session = self.session.get_untracked();
        let result = change(&mut session);
        if session != *self.session.read_untracked() {
            self.is_unsaved.set_value(!self.persistence.write(self.slot, &session));
            self.reply_delay.set_value(REPLY_DELAY);
            self.has_just_ended.set_value(false);
            self.session.set(session);
        }
        result
    }

    fn after_move(self, cell: Cell) {
        self.settings.play_sound(Sound::Landing(cell));
        let session = self.session.get_untracked();
        if let Turn::Over(outcome) = session.turn() {
            self.settings.play_sound(match (outcome, session.last_move()) {
                (Outcome::Draw, _) => Sound::Draw,
                (_, Some((.., Seat::Human))) => Sound::Win,
                _ => Sound::Loss,
            });
            self.has_just_ended.set_value(true);
            self.history.add_pending(FinishedGame { session, at: clock::now() });
        }
    }
}
