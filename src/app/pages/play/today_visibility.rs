//! Decides when the play page leads with Today instead of the board.

use leptos::prelude::*;

use crate::app::{
    browser::clock,
    stores::{DailyStore, GameStore, HistoryStore, ReadyStore},
};
use crate::model::local_play::GameSession;

/// After this long without playing, in milliseconds, a player counts as coming back.
const AWAY_TIME: i64 = 30 * 60_000;

/// Whether Today is showing. Anything that the player does to the game closes it.
#[derive(Clone, Copy)]
pub struct TodayVisibility {
    is_open: RwSignal<bool>,
    store: GameStore,
}

impl TodayVisibility {
    /// Opens Today for a returning player: on arrival, and when a tab that was left open comes back
    /// into view.
    pub fn new(store: GameStore) -> Self {
        let today = Self { is_open: RwSignal::new(false), store };
        let (ready, daily) = (expect_context::<ReadyStore>(), expect_context::<DailyStore>());
        let history = expect_context::<HistoryStore>();
        let is_long_ago = |time: i64| clock::now() - time > AWAY_TIME;
        let open_if_returning = move || {
            // `src/server/site/inline_scripts/theme.js` looks for the same two signs.
            let has_played = history.with(|ledger| ledger.revision > 0) || daily.has_results();
            if has_played && store.last_action().is_none_or(is_long_ago) {
                today.open();
            }
        };
        Effect::new(move |has_arrived: Option<bool>| {
            store.last_action();
            today.close();
            if ready.get() && has_arrived != Some(true) {
                untrack(open_if_returning);
            }
            ready.get()
        });
        Effect::new(move || {
            let arrived_at = clock::now();
            let listener = window_event_listener_untyped("visibilitychange", move |_| {
                if is_long_ago(arrived_at) {
                    untrack(open_if_returning);
                }
            });
            on_cleanup(move || listener.remove());
        });
        today
    }

    pub fn is_showing(self) -> bool {
        self.is_open.get() && !self.store.with(GameSession::is_resumable)
    }

    pub fn open(self) {
        self.is_open.set(!untrack(|| self.store.with(GameSession::is_resumable)));
    }

    pub fn close(self) {
        self.is_open.set(false);
    }
}
