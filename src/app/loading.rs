//! Loads saved state into the stores after hydration, and keeps them up to date with other tabs,
//! the network and the service worker.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::{
    on_demand::{Loader, Routine},
    stores::{
        Daily, GameStore, History, Notice, Notices, Offline, Ready, Saving, Settings, Stalled,
    },
};
use crate::{
    app::browser::{document, navigator},
    i18n::t,
};

const BOOT_FAILURE: &str = ".boot-failure";

/// Loads the saved state, first downloading the storage loader if there is anything to parse.
pub fn load_and_follow() {
    let notices = expect_context::<Notices>();
    let (persistence, ready) = (expect_context::<Saving>(), expect_context::<Ready>());
    let owner = StoredValue::new(Owner::current().unwrap_or_default());
    let reload = move || {
        owner.get_value().with(|| {
            if persistence.catch_up() && !untrack(|| ready.get()) {
                untrack(start);
            }
        });
    };
    // Run after all other effects have started, so that the whole page gets the saved state at
    // once.
    Effect::new(move || set_timeout(reload, Duration::ZERO));
    Effect::new(move || {
        if !persistence.wants_reader() {
            return;
        }
        let download = (expect_context::<Loader>().routine)(Routine::ReadSaved);
        spawn_local(async move {
            match download.await {
                Some(install_loader) => {
                    notices.withdraw(t!(other_tab_unread));
                    document::flag(BOOT_FAILURE, "hidden", true);
                    owner.get_value().with(install_loader);
                    reload();
                }
                None if untrack(|| ready.get()) => {
                    notices.show(Notice::lasting(t!(other_tab_unread)))
                }
                None => document::flag(BOOT_FAILURE, "hidden", false),
            }
        });
    });
    listen("online", reload);
    listen("fourfall:update", move || {
        notices.show(Notice::lasting(t!(new_version)).with_action(t!(reload), document::reload));
    });
}

/// Finishes startup: starts the game, adds the window listeners and marks the page as loaded.
fn start() {
    let (persistence, settings) = (expect_context::<Saving>(), expect_context::<Settings>());
    let (daily, history) = (expect_context::<Daily>(), expect_context::<History>());
    let (offline, failed_tasks) = (expect_context::<Offline>(), expect_context::<Stalled>());
    persistence.check();
    if settings.get().sound {
        navigator::wake_audio();
    }
    expect_context::<GameStore>().begin();
    daily.follow_the_calendar();
    history.request_sync_if_any();
    if settings.get().opponent_unsent {
        history.request_sync();
    }
    // A page in the back-forward cache gets no storage events, so also reload the stores when the
    // page is shown.
    for event in ["storage", "pageshow", "visibilitychange"] {
        listen(event, move || {
            daily.note_the_day();
            persistence.catch_up();
        });
    }
    for event in ["online", "visibilitychange"] {
        listen(event, move || history.request_sync_if_any());
    }
    listen("online", move || failed_tasks.try_again());
    listen("fourfall:offline", move || offline.catch_up());
    expect_context::<Ready>().set();
}

fn listen(event: &str, handle: impl Fn() + 'static) {
    let handle: Box<dyn Fn()> = Box::new(handle);
    window_event_listener_untyped(event, move |_| handle());
}
