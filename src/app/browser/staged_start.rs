//! Spreads the page's startup over many short tasks.
//!
//! Chromium compiles each wasm function when it is first called. Hydration and the first run of
//! every effect would otherwise be one task, long enough to make a phone unresponsive.

use std::{cell::RefCell, time::Duration};

use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use leptos::prelude::set_timeout;
use wasm_bindgen_futures::spawn_local;

const EFFECTS_PER_TASK: usize = 16;

thread_local! {
    /// The futures spawned during startup. `None` once startup is over.
    static QUEUED: RefCell<Option<Vec<PinnedLocalFuture<()>>>> = const { RefCell::new(Some(Vec::new())) };
}

/// Runs `start`, and then the effects that it created, in order and in small batches. Effects
/// created later are scheduled as usual.
pub fn run_in_short_tasks(start: impl FnOnce()) {
    let _ = Executor::init_local_custom_executor(QueueingExecutor);
    start();
    let mut queued = QUEUED.take().unwrap_or_default();
    while !queued.is_empty() {
        let rest = queued.split_off(queued.len().min(EFFECTS_PER_TASK));
        let batch = std::mem::replace(&mut queued, rest);
        set_timeout(move || batch.into_iter().for_each(spawn_local), Duration::ZERO);
    }
}

struct QueueingExecutor;

impl CustomExecutor for QueueingExecutor {
    fn spawn(&self, future: PinnedFuture<()>) {
        self.spawn_local(future);
    }

    fn spawn_local(&self, future: PinnedLocalFuture<()>) {
        QUEUED.with_borrow_mut(|queued| match queued {
            Some(queued) => queued.push(future),
            None => spawn_local(future),
        });
    }

    fn poll_local(&self) {}
}
