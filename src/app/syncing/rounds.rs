//! Schedules and runs sync passes, with retries and polling.

use std::{mem, time::Duration};

use leptos::{prelude::*, task::spawn_local};

use super::store::Syncing;
use crate::{
    app::browser::{
        document,
        navigator::{self, TabLock},
    },
    i18n::t,
    model::{
        local_play::{Finished, Preferences},
        protocol::Code,
        sync::{Interrupted, Sharing, StorageError},
    },
};

const FIRST_RETRY: Duration = Duration::from_secs(1);
/// The interval for polling linked devices' changes, and the maximum retry delay.
pub const POLL: Duration = Duration::from_secs(30);
/// Some browsers prompt the player before granting persistent storage, so wait until there are a
/// few games to lose.
const GAMES_WORTH_KEEPING: u32 = 5;

impl Syncing {
    /// Saves pending games, progress and the opponent to the local database, then syncs. Safe to
    /// call at any time, from any tab.
    pub fn work(self) {
        self.listen();
        spawn_local(async move {
            self.file_finished_games().await;
            self.pass_on_opponent().await;
            self.exchange_progress().await;
            let was_queued = mem::replace(&mut self.visit.write_value().is_queued, true);
            if !was_queued {
                self.round().await;
            }
        });
    }

    /// Runs one sync pass, after any pass in this tab or another has finished.
    pub(super) async fn round(self) {
        if !document::server_keeps_games() {
            return;
        }
        let lock = self.visit.read_value().turn.clone();
        // Overlapping passes are safe. The locks only reduce the load on the server.
        let _guards = (lock.lock().await, TabLock::acquire("fourfall.sync").await);
        self.visit.write_value().is_queued = false;

        let before = self.revision();
        let renews_cookie = !self.visit.read_value().has_renewed_cookie;
        let error = self.device().sync(renews_cookie).await.err();
        self.visit.write_value().has_renewed_cookie |= error.is_none();
        self.exchange_progress().await;
        self.failure.set(error);
        if self.revision() != before {
            self.ask_to_keep_storage();
        }
        untrack(|| {
            match error {
                None => self.take_up_opponent(),
                Some(Interrupted::Storage(StorageError::Full)) => {
                    self.saving.warn_once(t!(no_room_to_receive).into())
                }
                Some(_) => {}
            }
            self.plan_next_round(error);
            self.tell_the_news();
        });
        self.tell_of_incident().await;
    }

    fn plan_next_round(self, error: Option<Interrupted>) {
        let mut visit = self.visit.write_value();
        visit.next_round.take().inspect(|timer| timer.clear());
        let is_worth_retrying = |error| match error {
            // When offline, the `online` event starts the next pass.
            Interrupted::Server(code) => code != Code::NoDatabase && navigator::is_online(),
            Interrupted::Storage(_) => self.status().is_erasing || self.status().is_replacing_key,
        };
        let delay = match error {
            Some(error) => is_worth_retrying(error).then(|| {
                visit.backoff = (visit.backoff * 2).clamp(FIRST_RETRY, POLL);
                visit.backoff
            }),
            None => {
                visit.backoff = Duration::ZERO;
                // A hidden page doesn't poll. It starts a pass when it becomes visible.
                (self.status().expects_news() && !leptos::prelude::document().hidden())
                    .then_some(POLL)
            }
        };
        visit.next_round =
            delay.and_then(|delay| set_timeout_with_handle(move || self.work(), delay).ok());
    }

    async fn file_finished_games(self) {
        let games = untrack(|| self.history.unfiled());
        let records: Vec<_> = games.iter().filter_map(Finished::record).collect();
        // Even with no games to save, this refreshes the ledger and the status.
        match self.device().file(&records).await {
            _ if games.is_empty() => {}
            Ok(()) => {
                games.iter().for_each(|game| self.history.forget_unfiled(game));
                self.ask_to_keep_storage();
            }
            Err(error) => {
                self.saving.warn_once(t!(cannot_file, full = error == StorageError::Full))
            }
        }
    }

    /// Copies the chosen opponent to the local database. The choice goes to the preferences first,
    /// because their write completes before a tab can close.
    async fn pass_on_opponent(self) {
        let (Preferences { opponent, opponent_unsent, .. }, status) =
            untrack(|| (self.settings.get(), self.status()));
        if opponent_unsent {
            if self.device().choose_opponent(opponent).await.is_ok() {
                self.settings
                    .change(|current| current.opponent_unsent = current.opponent != opponent);
            }
        } else if status.opponent.is_none() && opponent != Preferences::default().opponent {
            let _ = self.device().recall_opponent(opponent).await;
        }
    }

    /// Merges progress both ways between the `Learner` store and the local database.
    async fn exchange_progress(self) {
        let learner = self.learner();
        if let Ok(merged) = self.device().share_progress(&untrack(|| learner.all())).await {
            learner.add(merged.all());
        }
    }

    /// Switches to the opponent that was chosen on a linked device, unless a local choice is
    /// pending.
    fn take_up_opponent(self) {
        let (preferences, status) = (self.settings.get(), self.status());
        if let Some(opponent) = status.opponent.filter(|&opponent| opponent != preferences.opponent)
            && status.sharing == Sharing::On
            && !preferences.opponent_unsent
        {
            self.game.take_opponent_from_elsewhere(opponent);
        }
    }

    fn revision(self) -> u32 {
        untrack(|| self.history.with(|ledger| ledger.revision))
    }

    /// Requests persistent storage after games are added, at most once per visit. A browser that
    /// refused may agree on a later visit.
    fn ask_to_keep_storage(self) {
        let has_asked = &mut self.visit.write_value().has_asked_to_keep_storage;
        if self.revision() >= GAMES_WORTH_KEEPING && !mem::replace(has_asked, true) {
            spawn_local(navigator::ask_to_keep_storage());
        }
    }
}
