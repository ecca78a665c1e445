//! [`SyncStore`] and its state. The other files in this module add its methods.

use std::{sync::Arc, time::Duration};

use futures::{FutureExt, lock::Mutex};
use leptos::{ev, prelude::*, task::spawn_local};

#[cfg(test)]
use crate::app::browser::fake::window_event_listener;
use crate::app::{
    browser::{indexed_db::IndexedDb, storage::StorageSlot, transport::HttpTransport},
    stores::{
        Cached, FriendStore, GameStore, HistoryStore, NoticeStore, PersistenceStore, ProgressStore,
        SettingsStore,
    },
};
use crate::model::{
    game_history::Ledger,
    sync::{Device, SyncError, SyncStatus},
};

/// The store through which this tab reads, changes and syncs the history. Only [`new`](Self::new)
/// is in the initial download.
#[derive(Clone, Copy)]
pub struct SyncStore {
    pub history: HistoryStore,
    pub notices: NoticeStore,
    pub(super) settings: SettingsStore,
    pub(super) game: GameStore,
    pub(super) persistence: PersistenceStore,
    /// The app's reactive owner, for values that are created later but live as long as the app.
    owner: StoredValue<Owner>,
    status: Cached<SyncStatus>,
    /// The error that stopped this tab's last sync pass, if any.
    pub(super) last_error: RwSignal<Option<SyncError>>,
    pub(super) visit: StoredValue<VisitState>,
}

/// The non-reactive state of [`SyncStore`], which lasts only while the page is open.
#[derive(Default)]
pub(super) struct VisitState {
    is_listening: bool,
    progress: Option<ProgressStore>,
    friends: Option<FriendStore>,
    /// Held during a sync pass, so that this tab runs one pass at a time.
    pub pass_lock: Arc<Mutex<()>>,
    /// A pass is waiting for the lock, and will pick up any changes made before it starts.
    pub is_pass_waiting: bool,
    pub next_pass: Option<TimeoutHandle>,
    /// The retry delay after the last pass, or zero if that pass succeeded.
    pub backoff: Duration,
    /// The text of the "upload again?" prompt, while it is showing.
    pub upload_prompt: Option<&'static str>,
    /// The player has started linking this device, and the link is not complete yet.
    pub awaits_link: bool,
    /// The texts of the warnings that have been shown for operations that are still pending.
    pub shown_warnings: Vec<String>,
    pub has_requested_persistence: bool,
    pub has_renewed_cookie: bool,
}

impl SyncStore {
    pub fn new() -> Self {
        Self {
            history: expect_context(),
            notices: expect_context(),
            settings: expect_context(),
            game: expect_context(),
            persistence: expect_context(),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
            status: Cached::new(StoredValue::new(StorageSlot::new("fourfall.history.status"))),
            last_error: RwSignal::default(),
            visit: StoredValue::default(),
        }
    }

    /// Gets the store from context, and starts following status changes from other tabs.
    pub fn from_context() -> Self {
        let syncing = expect_context::<Self>();
        syncing.listen();
        syncing
    }

    /// The progress store, which is empty until [`load_progress`](Self::load_progress) has
    /// finished. It is created on first use, to keep its code out of the initial download.
    pub fn progress(self) -> ProgressStore {
        let cached = self.visit.read_value().progress;
        let progress = cached.unwrap_or_else(|| self.with_app_owner(ProgressStore::new));
        self.visit.write_value().progress = Some(progress);
        progress
    }

    /// The store of games with friends. It is also opened on first use.
    pub fn friends(self) -> FriendStore {
        let cached = self.visit.read_value().friends;
        let friends = cached.unwrap_or_else(|| self.with_app_owner(FriendStore::load));
        self.visit.write_value().friends = Some(friends);
        friends
    }

    /// Runs `create` under the app's owner, so that the result outlives the calling page.
    pub fn with_app_owner<T>(self, create: impl FnOnce() -> T) -> T {
        self.owner.get_value().with(|| untrack(create))
    }

    pub fn status(self) -> SyncStatus {
        self.status.with(|&status| status)
    }

    pub(super) fn device(self) -> Device<IndexedDb<impl Fn(Ledger, SyncStatus)>, HttpTransport> {
        let on_commit = move |ledger, status| {
            self.history.set_ledger(ledger);
            self.status.set(status);
        };
        Device { storage: IndexedDb { on_commit }, transport: HttpTransport }
    }

    /// Starts following other tabs' changes to the status and to progress. Later calls do nothing.
    pub(super) fn listen(self) {
        let was_listening = std::mem::replace(&mut self.visit.write_value().is_listening, true);
        if !was_listening {
            self.status.reload();
            window_event_listener(ev::storage, move |event| {
                self.status.reload();
                if event.key().is_some_and(|key| ProgressStore::is_queue_key(&key)) {
                    spawn_local(self.refresh_progress().map(drop));
                }
            });
        }
    }
}
