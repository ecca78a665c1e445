use std::time::Duration;

use leptos::prelude::*;

use crate::app::stores::Ready;

/// Builds its children in a task of their own. A page's code is compiled as it first runs, and
/// building a whole page at once would keep a phone from answering for a quarter of a second.
#[component]
pub fn Later<C: IntoView + 'static>(children: TypedChildrenFn<C>) -> impl IntoView {
    let (is_due, children) = (in_the_next_task(), children.into_inner());
    move || is_due.get().then(|| children())
}

fn in_the_next_task() -> RwSignal<bool> {
    let (is_due, guard) = (RwSignal::new(false), expect_context::<Ready>().hold());
    let build = move || {
        is_due.try_set(true);
        drop(guard);
    };
    set_timeout(build, Duration::ZERO);
    is_due
}
