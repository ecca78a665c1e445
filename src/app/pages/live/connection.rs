//! [`Connection`]: this tab's link to one room or tournament on the server.

use std::time::Duration;

use leptos::prelude::*;

use super::messages::limit_text;
use crate::app::{
    browser::{
        clock::{sleep, steady_now},
        transport::call_with_timeout,
    },
    stores::Notice,
    syncing::{ROOM_CALL_TIMEOUT, SyncStore},
};
use crate::i18n::t;
use crate::model::protocol::{ApiError, ErrorCode, PlayerKey};

pub const RETRY_DELAY: Duration = Duration::from_secs(1);
/// The limit for commands other than moves. A move is retried until the server answers.
const MAX_ATTEMPTS: u32 = 3;

/// Whether a [`Connection`] is receiving updates, and if not, why.
#[derive(Clone, Copy, PartialEq)]
pub enum ConnectionState {
    Connecting,
    Open,
    Lost,
    TooManyWatchers,
    NotFound,
}

/// What the stores of a room and of a tournament have in common: the state of the feed, the
/// countdowns, and calling the server as the player.
#[derive(Clone, Copy)]
pub struct Connection {
    pub syncing: SyncStore,
    pub state: RwSignal<ConnectionState>,
    /// Restarts the feed, whose first event is the current state.
    pub reconnect: Trigger,
    /// Fires several times a second to redraw the countdowns.
    pub tick: Trigger,
    /// When the latest view arrived, by `steady_now`. The view's times count down from then.
    received_at: RwSignal<f64>,
    /// When the connection was lost, by `steady_now`.
    lost_at: Memo<Option<f64>>,
    last_key: StoredValue<Option<PlayerKey>>,
}

impl Connection {
    pub fn new() -> Self {
        let state = RwSignal::new(ConnectionState::Connecting);
        Self {
            syncing: SyncStore::from_context(),
            state,
            reconnect: Trigger::new(),
            tick: Trigger::new(),
            received_at: RwSignal::new(0.0),
            lost_at: Memo::new(move |previous: Option<&Option<f64>>| {
                let is_lost = state.get() == ConnectionState::Lost;
                is_lost.then(|| previous.copied().flatten().unwrap_or_else(steady_now))
            }),
            last_key: StoredValue::new(None),
        }
    }

    pub fn get(self) -> ConnectionState {
        self.state.get()
    }

    /// Returns the player's key. Falls back to the last key read, so that a storage failure during
    /// a game doesn't cost the player their seat.
    pub async fn player_key(self) -> Option<PlayerKey> {
        let stored = self.syncing.identity().await.map(|identity| identity.key);
        let key = stored.or(self.last_key.try_get_value().flatten());
        self.last_key.try_set_value(key);
        key
    }

    pub async fn require_key(self) -> Result<PlayerKey, ApiError> {
        self.player_key().await.ok_or_else(|| ErrorCode::NoSeat.error("no key"))
    }

    /// Restarts the countdowns, because a new view has arrived.
    pub fn mark_received(self) {
        self.received_at.set(steady_now());
    }

    /// Returns what remains of `time`, a running duration in milliseconds from the latest view.
    ///
    /// The countdown pauses while the connection is lost, as the real clocks do if the server is
    /// down.
    pub fn remaining(self, time: i64) -> i64 {
        self.tick.track();
        let now = self.lost_at.get().unwrap_or_else(steady_now);
        (time - (now - self.received_at.get()).max(0.0) as i64).max(0)
    }

    /// Calls a server function once, with the player's key.
    pub async fn call<T, F: Future<Output = Result<T, ApiError>>>(
        self,
        function: impl Fn(PlayerKey) -> F,
    ) -> Result<T, ApiError> {
        call_with_timeout(ROOM_CALL_TIMEOUT, function(self.require_key().await?)).await
    }

    /// Calls an idempotent server function, retrying transient errors. If it fails, shows a notice
    /// and returns `None`. `late_text` is the notice for a command that no longer applies.
    pub async fn call_with_retries<T, F: Future<Output = Result<T, ApiError>>>(
        self,
        function: impl Fn(PlayerKey) -> F,
        late_text: &'static str,
    ) -> Option<T> {
        for retries_left in (0..MAX_ATTEMPTS).rev() {
            match self.call(&function).await {
                Ok(reply) => return Some(reply),
                Err(error) if error.is_transient() && retries_left > 0 => sleep(RETRY_DELAY).await,
                Err(error) => {
                    self.show_notice(failure_text(&error, late_text));
                    break;
                }
            }
        }
        self.request_reconnect();
        None
    }

    pub fn request_reconnect(self) {
        if !self.reconnect.is_disposed() {
            self.reconnect.notify();
        }
    }

    pub fn show_notice(self, text: &'static str) {
        self.syncing.notices.show(Notice::report(text));
    }
}

/// The notice for a command that has failed and won't be retried.
pub fn failure_text(error: &ApiError, late_text: &'static str) -> &'static str {
    use ErrorCode::{Conflict, NoSeat, NoSuchRoom, NoSuchTournament};
    limit_text(error.code).unwrap_or(match error.code {
        Conflict | NoSeat | NoSuchRoom | NoSuchTournament => late_text,
        _ if error.is_transient() => t!(request_failed),
        _ => t!(request_rejected),
    })
}
