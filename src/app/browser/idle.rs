//! Whether the player is doing anything.

use std::{cell::RefCell, time::Duration};

use futures::channel::oneshot;
use leptos::prelude::window_event_listener_untyped;

use super::clock::{now, sleep};

struct Activity {
    last: i64,
    watchers: Vec<oneshot::Sender<()>>,
}

thread_local! {
    static ACTIVITY: RefCell<Activity> = {
        for event in ["pointerdown", "keydown", "wheel", "visibilitychange"] {
            window_event_listener_untyped(event, |_| note());
        }
        RefCell::new(Activity { last: now(), watchers: Vec::new() })
    };
}

/// Dropping a watcher wakes it.
fn note() {
    drop(ACTIVITY.replace(Activity { last: now(), watchers: Vec::new() }));
}

/// Ends once the player has done nothing for this long.
pub async fn quiet_for(span: Duration) {
    let so_far = || Duration::from_millis(ACTIVITY.with_borrow(|it| now().abs_diff(it.last)));
    while let Some(left) = span.checked_sub(so_far()).filter(|left| !left.is_zero()) {
        sleep(left).await;
    }
}

/// Ends at the next touch or key, or when the page is hidden.
pub async fn next_activity() {
    let (watcher, woken) = oneshot::channel();
    ACTIVITY.with_borrow_mut(|it| it.watchers.push(watcher));
    let _ = woken.await;
}
