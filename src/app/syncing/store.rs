//! [`SyncStore`] and its state. The other files in this module add its methods.

use std::{sync::Arc, time::Duration};

use futures::lock::Mutex;
use leptos::prelude::*;

use crate::{
    app::{
        browser::{
            indexed_db::IndexedDb,
            storage::{self, SlotUpdate, StorageSlot},
            transport::HttpTransport,
        },
        stores::{
            FriendStore, GameStore, HistoryStore, LearnerStore, NoticeStore, PersistenceStore,
            SettingsStore,
        },
    },
    model::{
        game_history::Ledger,
        sync::{Device, SyncError, SyncStatus},
    },
};

/// The key under which version 1 stored the ledger and the status together. Both are rebuilt from
/// the local database, so the old value is only removed.
const LEGACY_KEY: &str = "fourfall.history.summary";

/// The store through which this tab reads, changes and syncs the history. Only [`new`](Self::new)
/// is in the initial download.
#[derive(Clone, Copy)]
pub struct SyncStore {
    pub history: HistoryStore,
    pub notices: NoticeStore,
    pub(super) settings: SettingsStore,
    pub(super) game: GameStore,
    pub(super) saving: PersistenceStore,
    /// The app's reactive owner, for values that are created later but live as long as the app.
    owner: StoredValue<Owner>,
    status: RwSignal<SyncStatus>,
    /// The `localStorage` slot that shares the status with other tabs.
    slot: StoredValue<StorageSlot>,
    /// The error that stopped this tab's last sync pass, if any.
    pub(super) last_error: RwSignal<Option<SyncError>>,
    pub(super) visit: StoredValue<VisitState>,
}

/// The non-reactive state of [`SyncStore`], which lasts only while the page is open.
#[derive(Default)]
pub(super) struct VisitState {
    is_listening: bool,
    learner: Option<LearnerStore>,
    friends: Option<FriendStore>,
    /// Held during a sync pass, so that this tab runs one pass at a time.
    pub pass_lock: Arc<Mutex<()>>,
    /// A pass is waiting for the lock, and will pick up any changes made before it starts.
    pub is_queued: bool,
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
            saving: expect_context(),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
            status: RwSignal::default(),
            slot: StoredValue::new(StorageSlot::new("fourfall.history.status")),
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

    /// The learning progress store. It is opened on first use, to keep its code out of the initial
    /// download.
    pub fn learner(self) -> LearnerStore {
        let cached = self.visit.read_value().learner;
        let learner = cached.unwrap_or_else(|| self.with_app_owner(LearnerStore::load));
        *self.visit.write_value().learner.insert(learner)
    }

    /// The store of games with friends. It is also opened on first use.
    pub fn friends(self) -> FriendStore {
        let cached = self.visit.read_value().friends;
        let friends = cached.unwrap_or_else(|| self.with_app_owner(FriendStore::load));
        *self.visit.write_value().friends.insert(friends)
    }

    /// Runs `create` under the app's owner, so that the result outlives the calling page.
    pub fn with_app_owner<T>(self, create: impl FnOnce() -> T) -> T {
        self.owner.get_value().with(|| untrack(create))
    }

    pub fn status(self) -> SyncStatus {
        self.status.get()
    }

    pub(super) fn device(self) -> Device<IndexedDb<impl Fn(Ledger, SyncStatus)>, HttpTransport> {
        let on_commit = move |ledger, status| {
            self.history.set_ledger(ledger);
            self.publish_status(status);
        };
        Device { storage: IndexedDb { on_commit }, transport: HttpTransport }
    }

    /// Starts following the status that other tabs publish. Later calls do nothing.
    pub(super) fn listen(self) {
        let was_listening = std::mem::replace(&mut self.visit.write_value().is_listening, true);
        if !was_listening {
            self.reload_status();
            window_event_listener_untyped("storage", move |_| self.reload_status());
        }
    }

    fn reload_status(self) {
        if let Some(SlotUpdate::Value(status)) = self.slot.try_update_value(StorageSlot::read) {
            self.status.set(status);
        }
    }

    fn publish_status(self, status: SyncStatus) {
        self.reload_status();
        if status != self.status.get_untracked() {
            if self.slot.write_value().write(&status).is_ok() {
                storage::remove(LEGACY_KEY);
            }
            self.status.set(status);
        }
    }
}
