//! Skipping time, and waiting for what happens in the background.

use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::time;

use super::assertions::includes;

/// How long a test waits for something that should happen at once. Only a failure takes this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Moves tokio's clock forward. The clock isn't left paused, because tokio would then skip to the
/// next timeout whenever the server waited for its database.
///
/// With a database, keep each step well under the 3 s that a query waits for a connection.
pub async fn advance(step: Duration) {
    time::pause();
    time::advance(step).await;
    time::resume();
}

/// Polls until `check` returns true. `what` describes the condition, for the failure message.
pub async fn eventually(what: &str, mut check: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !check().await {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        time::sleep(POLL_INTERVAL).await;
    }
}

/// Polls until `read` returns a value that [`includes`] `expected`.
pub async fn eventually_includes(mut read: impl AsyncFnMut() -> Value, expected: Value) {
    let start = Instant::now();
    loop {
        let actual = read().await;
        if includes(&actual, &expected) {
            return;
        }
        assert!(start.elapsed() < PATIENCE, "expected {expected}\n   found {actual}");
        time::sleep(POLL_INTERVAL).await;
    }
}
