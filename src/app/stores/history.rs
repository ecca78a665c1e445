//! The store for the game history's summary, and for finished games that are waiting to be saved in
//! the local database.

use leptos::{prelude::*, task::spawn_local};

use super::Saving;
use crate::{
    app::browser::{
        recovery,
        storage::{self, News, Slot},
    },
    formats::versioned,
    model::{game_history::Ledger, local_play::Finished},
};

const PREFIX: &str = "fourfall.history.";
/// Each pending game has its own key, so that tabs can't overwrite each other's games.
const UNFILED: &str = "fourfall.history.unfiled.";

/// The small part of the game history that every page has. The rest is in `Syncing`, which loads on
/// demand.
#[derive(Clone, Copy)]
pub struct History {
    /// A copy of the local database's ledger.
    ledger: RwSignal<Ledger>,
    slot: StoredValue<Slot>,
    /// Finished games that aren't in the local database yet. They are also written to
    /// `localStorage`, where a write completes before the tab can close and still works if the
    /// database is full.
    unfiled: RwSignal<Vec<Finished>>,
    /// Set whenever there is something to save or sync.
    wants_sync: RwSignal<bool>,
}

impl History {
    pub(super) fn new(persistence: Saving) -> Self {
        let slot = persistence.watch("fourfall.history.ledger");
        Self {
            ledger: RwSignal::default(),
            slot,
            unfiled: RwSignal::default(),
            wants_sync: RwSignal::new(false),
        }
    }

    pub fn with<T>(self, read: impl FnOnce(&Ledger) -> T) -> T {
        self.ledger.with(read)
    }

    /// Requests that pending games are saved to the local database and that a sync pass runs.
    pub fn request_sync(self) {
        self.wants_sync.set(true);
    }

    /// Whether [`request_sync`](Self::request_sync) has been called. Every call notifies
    /// subscribers.
    pub fn needs_attention(self) -> bool {
        self.wants_sync.get()
    }

    /// Requests a sync if there is local history, or if the server may be able to recover history
    /// that the browser cleared. A new player has neither, and so doesn't download the sync code.
    pub fn request_sync_if_any(self) {
        if !storage::keys(PREFIX).is_empty() || self.wants_sync.get_untracked() {
            return self.request_sync();
        }
        spawn_local(async move {
            if recovery::may_have_lost_key().await {
                self.request_sync();
            }
        });
    }

    pub(super) fn catch_up(self) {
        if let Some(News::Value(ledger)) = self.slot.try_update_value(Slot::read) {
            self.ledger.set(ledger);
        }
    }

    /// Updates the ledger, and saves it for other tabs and later visits.
    pub fn publish(self, ledger: Ledger) {
        self.catch_up();
        if ledger != *self.ledger.read_untracked() {
            let _ = self.slot.write_value().write(&ledger);
            self.ledger.set(ledger);
        }
    }

    pub(super) fn keep(self, finished: Finished) {
        let _ = storage::write(&key(&finished), &finished);
        self.unfiled.write().push(finished);
        self.request_sync();
    }

    /// The pending games of all tabs, including closed ones.
    pub fn unfiled(self) -> Vec<Finished> {
        let mut games = Vec::new();
        let stored = storage::keys(UNFILED)
            .into_iter()
            .filter_map(|key| versioned::read(&storage::read(&key)?).ok());
        for game in stored.chain(self.unfiled.get()) {
            if !games.iter().any(|seen: &Finished| seen.name() == game.name()) {
                games.push(game);
            }
        }
        games
    }

    /// The number of pending games in `localStorage` that can't be parsed.
    pub fn damaged_unfiled(self) -> usize {
        let texts = storage::keys(UNFILED).into_iter().filter_map(|key| storage::read(&key));
        texts.filter(|text| versioned::read::<Finished>(text).is_err()).count()
    }

    pub fn forget_unfiled(self, finished: &Finished) {
        storage::remove(&key(finished));
        self.unfiled.write().retain(|game| game.name() != finished.name());
    }
}

fn key(finished: &Finished) -> String {
    format!("{UNFILED}{}", finished.name())
}
