//! A reactive view of all the games in the history.

use leptos::{prelude::*, task::spawn_local};

use super::{actions::HistorySnapshot, store::SyncStore};
use crate::app::stores::ReadyStore;
use crate::model::{game_history::RatingHistory, record::Record};

/// A store of the history's games, which reloads whenever they change.
#[derive(Clone, Copy, PartialEq)]
pub struct RecordsStore(RwSignal<Option<HistorySnapshot>>);

impl RecordsStore {
    /// Loads the games, and keeps them up to date for the lifetime of the calling component.
    pub fn subscribe() -> Self {
        let (syncing, ready) = (SyncStore::from_context(), expect_context::<ReadyStore>());
        let (snapshot, history) = (RwSignal::new(None), syncing.history);
        let state = Memo::new(move |_| {
            (history.with(|ledger| ledger.revision), history.pending_games().len())
        });
        let (is_reading, is_stale) = (StoredValue::new(false), StoredValue::new(false));
        Effect::new(move || {
            state.with(|_| ());
            is_stale.set_value(true);
            // A long sync changes the history many times, so run only one read at a time.
            if is_reading.get_value() {
                return;
            }
            is_reading.set_value(true);
            let guard = ready.hold();
            spawn_local(async move {
                while is_stale.try_update_value(std::mem::take) == Some(true) {
                    snapshot.try_set(Some(syncing.read_history().await));
                }
                is_reading.try_set_value(false);
                drop(guard);
            });
        });
        Self(snapshot)
    }

    /// Whether the history has been read at least once.
    pub fn is_loaded(self) -> bool {
        self.0.with(Option::is_some)
    }

    /// Calls `read` with the records, newest first. The slice is empty until the first load.
    pub fn with<T>(self, read: impl FnOnce(&[Record]) -> T) -> T {
        let snapshot = self.0.read();
        read(snapshot.as_ref().map_or(&[], |snapshot| &snapshot.games.records))
    }

    /// The rating history, or `None` until the first load.
    pub fn rating_history(self) -> Memo<Option<RatingHistory>> {
        Memo::new(move |_| {
            self.with_snapshot(|snapshot| RatingHistory::from_records(&snapshot.games.records))
        })
    }

    /// Calls `read` with the latest snapshot. Returns `None` until the first load.
    pub fn with_snapshot<T>(self, read: impl FnOnce(&HistorySnapshot) -> T) -> Option<T> {
        self.0.with(|snapshot| snapshot.as_ref().map(read))
    }
}
