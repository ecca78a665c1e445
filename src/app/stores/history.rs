//! The store for the game history's summary, and for finished games that are waiting to be saved in
//! the local database.

use leptos::{prelude::*, task::spawn_local};

use super::{Cached, PersistenceStore};
use crate::app::browser::{recovery, storage};
use crate::formats::versioned;
use crate::model::{game_history::Ledger, local_play::FinishedGame};

const PREFIX: &str = "fourfall.history.";
/// Each pending game has its own key, so that tabs can't overwrite each other's games. `unfiled`
/// means pending: released versions store that name.
const PENDING_PREFIX: &str = "fourfall.history.unfiled.";

/// The small part of the game history that every page has. The rest is in `SyncStore`, which loads
/// on demand.
#[derive(Clone, Copy)]
pub struct HistoryStore {
    /// A copy of the local database's ledger.
    ledger: Cached<Ledger>,
    /// Finished games that aren't in the local database yet. They are also written to
    /// `localStorage`, where a write completes before the tab can close and still works if the
    /// database is full.
    pending_games: RwSignal<Vec<FinishedGame>>,
    /// Whether a sync has ever been requested. It is never reset, and each `set` triggers a sync.
    wants_sync: RwSignal<bool>,
}

impl HistoryStore {
    pub(super) fn new(persistence: PersistenceStore) -> Self {
        Self {
            ledger: Cached::new(persistence.register_slot("fourfall.history.ledger")),
            pending_games: RwSignal::default(),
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
    pub fn is_sync_requested(self) -> bool {
        self.wants_sync.get()
    }

    /// Requests a sync if there is local history, or if the server may be able to recover history
    /// that the browser cleared. A new player has neither, and so doesn't download the sync code.
    pub fn request_sync_if_needed(self) {
        // Earlier releases stored the streak under `fourfall.daily`. Syncing migrates it.
        let has_history =
            [PREFIX, "fourfall.daily"].iter().any(|key| !storage::keys(key).is_empty());
        if has_history || self.wants_sync.get_untracked() {
            self.request_sync();
            return;
        }
        spawn_local(async move {
            if recovery::may_have_lost_key().await {
                self.request_sync();
            }
        });
    }

    pub(super) fn reload(self) {
        self.ledger.reload();
    }

    /// Updates the ledger, and saves it for other tabs and later visits.
    pub fn set_ledger(self, ledger: Ledger) {
        self.ledger.set(ledger);
    }

    pub(super) fn add_pending(self, finished: FinishedGame) {
        let _ = storage::write(&pending_key(&finished), &finished);
        self.pending_games.write().push(finished);
        self.request_sync();
    }

    /// The pending games of all tabs, including closed ones.
    pub fn pending_games(self) -> Vec<FinishedGame> {
        let mut games = Vec::new();
        let keys = storage::keys(PENDING_PREFIX).into_iter();
        let stored = keys.filter_map(|key| versioned::read(&storage::read(&key)?).ok());
        for game in stored.chain(self.pending_games.get()) {
            if !games.iter().any(|seen: &FinishedGame| seen.key() == game.key()) {
                games.push(game);
            }
        }
        games
    }

    /// The number of pending games in `localStorage` that can't be parsed.
    pub fn damaged_pending_count(self) -> usize {
        let texts = storage::keys(PENDING_PREFIX).into_iter().filter_map(|key| storage::read(&key));
        texts.filter(|text| versioned::read::<FinishedGame>(text).is_err()).count()
    }

    pub fn remove_pending(self, finished: &FinishedGame) {
        storage::remove(&pending_key(finished));
        self.pending_games.write().retain(|game| game.key() != finished.key());
    }
}

fn pending_key(finished: &FinishedGame) -> String {
    format!("{PENDING_PREFIX}{}", finished.key())
}
