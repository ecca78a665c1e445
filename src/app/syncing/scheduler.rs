//! Schedules and runs sync passes, with retries and polling.

use std::{mem, time::Duration};

use leptos::{prelude::*, task::spawn_local};

use super::store::SyncStore;
use crate::app::browser::{
    document,
    navigator::{self, TabLock},
};
use crate::i18n::t;
use crate::model::{
    local_play::{FinishedGame, Preferences},
    protocol::ErrorCode,
    sync::{SharingMode, StorageError, SyncError},
};

const MIN_RETRY_DELAY: Duration = Duration::from_secs(1);
/// The interval for polling linked devices' changes, and the maximum retry delay.
pub const SYNC_INTERVAL: Duration = Duration::from_secs(30);
/// Some browsers prompt the player before granting persistent storage, so wait until there are a
/// few games to lose.
const MIN_GAMES_FOR_PERSISTENCE: u32 = 5;

impl SyncStore {
    /// Saves pending games, progress and the opponent to the local database, then syncs. Safe to
    /// call at any time, from any tab.
    pub fn save_and_sync(self) {
        self.listen();
        spawn_local(async move {
            self.save_finished_games().await;
            self.save_opponent().await;
            self.refresh_progress().await;
            let was_waiting = mem::replace(&mut self.visit.write_value().is_pass_waiting, true);
            if !was_waiting {
                self.run_pass().await;
            }
        });
    }

    /// Runs one sync pass, after any pass in this tab or another has finished.
    pub(super) async fn run_pass(self) {
        if !document::server_stores_games() {
            return;
        }
        let lock = self.visit.read_value().pass_lock.clone();
        // Overlapping passes are safe. The locks only reduce the load on the server.
        let _guards = (lock.lock().await, TabLock::acquire("fourfall.sync").await);
        self.visit.write_value().is_pass_waiting = false;

        let before = self.ledger_revision();
        let renews_cookie = !self.visit.read_value().has_renewed_cookie;
        let error = self.device().sync(renews_cookie).await.err();
        self.visit.write_value().has_renewed_cookie |= error.is_none();
        self.refresh_progress().await;
        self.last_error.set(error);
        if self.ledger_revision() != before {
            self.request_persistent_storage();
        }
        untrack(|| {
            match error {
                None => self.apply_synced_opponent(),
                Some(SyncError::Storage(StorageError::Full)) => {
                    self.persistence.warn_once(t!(download_storage_full).into())
                }
                Some(_) => {}
            }
            self.schedule_next_pass(error);
            self.update_notices();
        });
        self.report_incident().await;
    }

    fn schedule_next_pass(self, error: Option<SyncError>) {
        let mut visit = self.visit.write_value();
        if let Some(timer) = visit.next_pass.take() {
            timer.clear();
        }
        let is_worth_retrying = |error| match error {
            // When offline, the `online` event starts the next pass.
            SyncError::Server(code) => code != ErrorCode::NoDatabase && navigator::is_online(),
            SyncError::Storage(_) => self.status().is_erasing || self.status().is_replacing_key,
        };
        let delay = match error {
            Some(error) => is_worth_retrying(error).then(|| {
                visit.backoff = (visit.backoff * 2).clamp(MIN_RETRY_DELAY, SYNC_INTERVAL);
                visit.backoff
            }),
            None => {
                visit.backoff = Duration::ZERO;
                // A hidden page doesn't poll. It starts a pass when it becomes visible.
                let is_visible = !leptos::prelude::document().hidden();
                (self.status().expects_remote_changes() && is_visible).then_some(SYNC_INTERVAL)
            }
        };
        let start_timer = |delay| set_timeout_with_handle(move || self.save_and_sync(), delay).ok();
        visit.next_pass = delay.and_then(start_timer);
    }

    async fn save_finished_games(self) {
        let games = untrack(|| self.history.pending_games());
        let records: Vec<_> = games.iter().filter_map(FinishedGame::to_record).collect();
        // Even with no games to save, this refreshes the ledger and the status.
        match self.device().save_finished(&records).await {
            _ if games.is_empty() => {}
            Ok(()) => {
                games.iter().for_each(|game| self.history.remove_pending(game));
                self.request_persistent_storage();
            }
            Err(error) => self.warn_game_not_saved(error),
        }
    }

    /// Copies the chosen opponent to the local database. The choice goes to the preferences first,
    /// because their write completes before a tab can close.
    async fn save_opponent(self) {
        let Preferences { opponent, opponent_unsent, .. } = untrack(|| self.settings.get());
        let status = untrack(|| self.status());
        if opponent_unsent {
            if self.device().set_opponent(opponent).await.is_ok() {
                self.settings
                    .change(|current| current.opponent_unsent = current.opponent != opponent);
            }
        } else if status.opponent.is_none() && opponent != Preferences::default().opponent {
            let _ = self.device().set_opponent_if_unset(opponent).await;
        }
    }

    /// Switches to the opponent that was chosen on a linked device, unless a local choice is
    /// pending.
    fn apply_synced_opponent(self) {
        let (preferences, status) = (self.settings.get(), self.status());
        if let Some(opponent) = status.opponent.filter(|&opponent| opponent != preferences.opponent)
            && status.sharing == SharingMode::On
            && !preferences.opponent_unsent
        {
            self.game.apply_synced_opponent(opponent);
        }
    }

    /// The history's revision, read without subscribing to it.
    pub fn ledger_revision(self) -> u32 {
        untrack(|| self.history.with(|ledger| ledger.revision))
    }

    /// Requests persistent storage after games are added, at most once per visit. A browser that
    /// refused may agree on a later visit.
    fn request_persistent_storage(self) {
        let mut visit = self.visit.write_value();
        let has_asked = &mut visit.has_requested_persistence;
        if self.ledger_revision() >= MIN_GAMES_FOR_PERSISTENCE && !mem::replace(has_asked, true) {
            spawn_local(navigator::request_persistent_storage());
        }
    }
}
