//! Spreads the page's start over many short tasks.
//!
//! Chromium compiles each wasm function when it is first called. Hydration and the first run of
//! every effect would be one task, long enough to keep a phone from answering.

use std::{cell::Cell, time::Duration};

use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use leptos::prelude::set_timeout;
use wasm_bindgen_futures::spawn_local;

thread_local! {
    static IS_STARTING: Cell<bool> = const { Cell::new(true) };
}

/// Runs `start`, and then each effect that it made in a task of its own, in order. Later effects run at once, as usual.
pub fn in_short_tasks(start: impl FnOnce()) {
    let _ = Executor::init_local_custom_executor(Spawner);
    start();
    IS_STARTING.set(false);
}

struct Spawner;

impl CustomExecutor for Spawner {
    fn spawn(&self, future: PinnedFuture<()>) {
        self.spawn_local(future);
    }

    fn spawn_local(&self, future: PinnedLocalFuture<()>) {
        if IS_STARTING.get() {
            set_timeout(move || spawn_local(future), Duration::ZERO);
        } else {
            spawn_local(future);
        }
    }

    fn poll_local(&self) {}
}
