use std::time::Duration;

use leptos::prelude::*;

use crate::ui::stores::Ready;

/// Builds its children in a task of their own. A page's code is compiled as it first runs, and
/// building a whole page at once would keep a phone from answering for a quarter of a second.
#[component]
pub fn Later(children: ChildrenFn) -> impl IntoView {
    let (is_due, ready) = (RwSignal::new(false), expect_context::<Ready>());
    ready.hold();
    let build = move || {
        is_due.try_set(true);
        ready.release();
    };
    set_timeout(build, Duration::ZERO);
    move || is_due.get().then(|| children())
}
