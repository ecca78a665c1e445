//! Loads saved state into the stores after hydration, and keeps them up to date with other tabs,
//! the network and the service worker.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::{
    on_demand::{ChunkLoader, LazyFn},
    stores::{
        DailyStore, FailedEngineTasks, GameStore, HistoryStore, Notice, NoticeStore, OfflineStore,
        PersistenceStore, ReadyStore, SettingsStore,
    },
};
use crate::app::browser::{document, navigator};
use crate::i18n::t;

const BOOT_FAILURE_SELECTOR: &str = ".boot-failure";

/// Loads the saved state, first downloading the storage loader if there is anything to parse.
pub fn load_saved_state() {
    let notices = expect_context::<NoticeStore>();
    let persistence = expect_context::<PersistenceStore>();
    let ready = expect_context::<ReadyStore>();
    let owner = StoredValue::new(Owner::current().unwrap_or_default());
    let reload = move || {
        owner.get_value().with(|| {
            if persistence.reload() && !untrack(|| ready.get()) {
                untrack(on_state_loaded);
            }
        });
    };
    // Run after all other effects have started, so that the whole page gets the saved state at
    // once.
    Effect::new(move || set_timeout(reload, Duration::ZERO));
    Effect::new(move || {
        if !persistence.needs_loader() {
            return;
        }
        let download = (expect_context::<ChunkLoader>().load_fn)(LazyFn::InstallStorageLoader);
        spawn_local(async move {
            match download.await {
                Some(install_loader) => {
                    notices.dismiss_by_text(t!(other_tab_load_failed));
                    document::toggle_attribute(BOOT_FAILURE_SELECTOR, "hidden", true);
                    owner.get_value().with(install_loader);
                    reload();
                }
                None if untrack(|| ready.get()) => {
                    notices.show(Notice::sticky(t!(other_tab_load_failed)))
                }
                None => document::toggle_attribute(BOOT_FAILURE_SELECTOR, "hidden", false),
            }
        });
    });
    listen("online", reload);
    listen("fourfall:update", move || {
        notices.show(Notice::sticky(t!(new_version)).with_action(t!(reload), document::reload));
    });
}

/// Finishes startup: starts the game, adds the window listeners and marks the page as loaded.
fn on_state_loaded() {
    let persistence = expect_context::<PersistenceStore>();
    let settings = expect_context::<SettingsStore>();
    let daily = expect_context::<DailyStore>();
    let history = expect_context::<HistoryStore>();
    let offline = expect_context::<OfflineStore>();
    let failed_tasks = expect_context::<FailedEngineTasks>();
    persistence.check_available();
    if settings.get().sound {
        navigator::warm_up_audio();
    }
    expect_context::<GameStore>().start();
    daily.track_date();
    history.request_sync_if_needed();
    if settings.get().opponent_unsent {
        history.request_sync();
    }
    // A page in the back-forward cache gets no storage events, so also reload the stores when the
    // page is shown.
    for event in ["storage", "pageshow", "visibilitychange"] {
        listen(event, move || {
            daily.refresh_date();
            persistence.reload();
        });
    }
    for event in ["online", "visibilitychange"] {
        listen(event, move || history.request_sync_if_needed());
    }
    listen("online", move || failed_tasks.retry_all());
    listen("fourfall:offline", move || offline.reload());
    expect_context::<ReadyStore>().mark_loaded();
}

fn listen(event: &str, handle: impl Fn() + 'static) {
    let handle: Box<dyn Fn()> = Box::new(handle);
    window_event_listener_untyped(event, move |_| handle());
}
