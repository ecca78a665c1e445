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
/// One key for each game, so that tabs cannot overwrite each other's.
const UNFILED: &str = "fourfall.history.unfiled.";

/// The little of the history that every page has. The rest is `Syncing`'s, which loads on demand.
#[derive(Clone, Copy)]
pub struct History {
    /// A copy of the archive's.
    ledger: RwSignal<Ledger>,
    slot: StoredValue<Slot>,
    /// Finished games that are not in the archive yet. They wait in `localStorage` too, where a
    /// write is done before the tab can close and a full archive does not matter.
    unfiled: RwSignal<Vec<Finished>>,
    /// Set whenever there is something to file or sync.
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

    /// Asks for filing and a round of syncing.
    pub fn request_sync(self) {
        self.wants_sync.set(true);
    }

    /// Tracks [`request_sync`](Self::request_sync). False until the first.
    pub fn needs_attention(self) -> bool {
        self.wants_sync.get()
    }

    /// A new player has no history, and so nothing more to download, unless the browser has cleared it.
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

    /// From this tab and from any other, open or closed.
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
