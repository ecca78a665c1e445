use std::{sync::Arc, time::Duration};

use futures::lock::Mutex;
use leptos::prelude::*;

use crate::{
    app::{
        browser::{
            database::Database,
            storage::{self, News, Slot},
            transport::Server,
        },
        stores::{FriendStore, GameStore, History, Learner, Notices, Saving, Settings},
    },
    model::{
        game_history::Ledger,
        sync::{Device, Interrupted, Status},
    },
};

/// Where version 1 kept the ledger and the status together. Both are made again from the archive.
const FORMER_KEY: &str = "fourfall.history.summary";

/// This tab's hold on the history. Only [`new`](Self::new) is in the first download.
#[derive(Clone, Copy)]
pub struct Syncing {
    pub history: History,
    pub notices: Notices,
    pub(super) settings: Settings,
    pub(super) game: GameStore,
    pub(super) saving: Saving,
    /// The app's, for what is made later and lasts as long.
    owner: StoredValue<Owner>,
    status: RwSignal<Status>,
    /// Carries the status to other tabs.
    slot: StoredValue<Slot>,
    /// Why this tab's last round did not reach its end.
    pub(super) failure: RwSignal<Option<Interrupted>>,
    pub(super) visit: StoredValue<Visit>,
}

/// What lasts only while the page is open.
#[derive(Default)]
pub(super) struct Visit {
    is_listening: bool,
    learner: Option<Learner>,
    friends: Option<FriendStore>,
    pub turn: Arc<Mutex<()>>,
    /// A round is waiting for its turn, and will see whatever has changed by then.
    pub is_queued: bool,
    pub next_round: Option<TimeoutHandle>,
    /// The wait after the last round, if it failed.
    pub backoff: Duration,
    /// The question about uploading that the player has been asked, while it is open.
    pub question: Option<&'static str>,
    /// The player has asked for a link, which is not made yet.
    pub awaits_link: bool,
    /// What the player has been told is not done.
    pub setbacks: Vec<String>,
    pub has_asked_to_keep_storage: bool,
    pub has_renewed_cookie: bool,
}

impl Syncing {
    pub fn new() -> Self {
        Self {
            history: expect_context(),
            notices: expect_context(),
            settings: expect_context(),
            game: expect_context(),
            saving: expect_context(),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
            status: RwSignal::default(),
            slot: StoredValue::new(Slot::new("fourfall.history.status")),
            failure: RwSignal::default(),
            visit: StoredValue::default(),
        }
    }

    /// For a component.
    pub fn from_context() -> Self {
        let syncing = expect_context::<Self>();
        syncing.listen();
        syncing
    }

    /// It is opened when it is first wanted, so that its code stays out of the first download.
    pub fn learner(self) -> Learner {
        let cached = self.visit.read_value().learner;
        let learner = cached.unwrap_or_else(|| self.for_the_visit(Learner::open));
        *self.visit.write_value().learner.insert(learner)
    }

    /// Likewise.
    pub fn friends(self) -> FriendStore {
        let cached = self.visit.read_value().friends;
        let friends = cached.unwrap_or_else(|| self.for_the_visit(FriendStore::open));
        *self.visit.write_value().friends.insert(friends)
    }

    /// Makes something that lasts as long as the app, whichever page asks for it.
    pub fn for_the_visit<T>(self, create: impl FnOnce() -> T) -> T {
        self.owner.get_value().with(|| untrack(create))
    }

    pub fn status(self) -> Status {
        self.status.get()
    }

    pub(super) fn device(self) -> Device<Database<impl Fn(Ledger, Status)>, Server> {
        let on_commit = move |ledger, status| {
            self.history.publish(ledger);
            self.publish(status);
        };
        Device { storage: Database { on_commit }, transport: Server }
    }

    pub(super) fn listen(self) {
        let was_listening = std::mem::replace(&mut self.visit.write_value().is_listening, true);
        if !was_listening {
            self.catch_up();
            window_event_listener_untyped("storage", move |_| self.catch_up());
        }
    }

    fn catch_up(self) {
        if let Some(News::Value(status)) = self.slot.try_update_value(Slot::read) {
            self.status.set(status);
        }
    }

    fn publish(self, status: Status) {
        self.catch_up();
        if status != self.status.get_untracked() {
            if self.slot.write_value().write(&status).is_ok() {
                storage::remove(FORMER_KEY);
            }
            self.status.set(status);
        }
    }
}
