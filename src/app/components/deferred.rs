//! Defers rendering, to split a large view over several tasks.

use std::time::Duration;

use leptos::prelude::*;

use crate::app::stores::ReadyStore;

/// A wrapper that builds its children in a later task. Wasm is compiled when it first runs, so
/// building a whole page at once would freeze a phone for a quarter of a second.
#[component]
pub fn Deferred<C: IntoView + 'static>(children: TypedChildrenFn<C>) -> impl IntoView {
    let (is_due, children) = (next_task_signal(), children.into_inner());
    move || is_due.get().then(|| children())
}

/// A signal that becomes true in a later task. The page doesn't settle before then.
fn next_task_signal() -> RwSignal<bool> {
    let (is_due, guard) = (RwSignal::new(false), expect_context::<ReadyStore>().hold());
    let build = move || {
        is_due.try_set(true);
        drop(guard);
    };
    set_timeout(build, Duration::ZERO);
    is_due
}
