//! Detects whether the player is idle.

use std::{cell::RefCell, time::Duration};

use futures::channel::oneshot;
use leptos::prelude::window_event_listener_untyped;

use super::clock::{now, sleep};

struct Activity {
    last_at: i64,
    waiters: Vec<oneshot::Sender<()>>,
}

thread_local! {
    static ACTIVITY: RefCell<Activity> = {
        for event in ["pointerdown", "keydown", "wheel", "visibilitychange"] {
            window_event_listener_untyped(event, |_| record_activity());
        }
        RefCell::new(Activity { last_at: now(), waiters: Vec::new() })
    };
}

/// Replacing the state drops the senders, which wakes the waiters.
fn record_activity() {
    drop(ACTIVITY.replace(Activity { last_at: now(), waiters: Vec::new() }));
}

/// Resolves once there has been no activity for `duration`.
pub async fn wait_until_idle(duration: Duration) {
    loop {
        let idle_millis = ACTIVITY.with_borrow(|activity| now().abs_diff(activity.last_at));
        match duration.saturating_sub(Duration::from_millis(idle_millis)) {
            Duration::ZERO => return,
            remaining => sleep(remaining).await,
        }
    }
}

/// Resolves at the next pointer press, key press, wheel event or visibility change.
pub async fn next_activity() {
    let (sender, receiver) = oneshot::channel();
    ACTIVITY.with_borrow_mut(|activity| activity.waiters.push(sender));
    let _ = receiver.await;
}
