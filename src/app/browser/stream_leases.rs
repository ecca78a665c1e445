//! Limits how many tabs hold an event stream open. Over HTTP/1.1 a browser allows six connections
//! per site, and sending a move needs one of them.
//!
//! The most recently used tabs hold the leases. They are listed in `localStorage`, because plain
//! HTTP has no Web Locks. A tab that crashes never releases its lease, so newer tabs evict it
//! instead of waiting.

use serde::{Deserialize, Serialize};

use super::storage;
use crate::formats::versioned::{self, Versioned};

const KEY: &str = "fourfall.streams";
const MAX_LEASES: usize = 3;

#[derive(Default, Serialize, Deserialize)]
struct StreamLeases {
    /// The ids of the lease holders, most recently used first.
    tabs: Vec<u32>,
}

impl Versioned for StreamLeases {
    const VERSION: u32 = 1;
}

fn holders() -> Vec<u32> {
    let leases = storage::read(KEY).and_then(|json| versioned::read::<StreamLeases>(&json).ok());
    leases.unwrap_or_default().tabs
}

/// Gives `tab` a lease, evicting the least recently used holder if necessary.
pub fn acquire(tab: u32) {
    let others = holders().into_iter().filter(|&holder| holder != tab);
    let tabs = [tab].into_iter().chain(others).take(MAX_LEASES).collect();
    let _ = storage::write(KEY, &StreamLeases { tabs });
}

/// Gives `tab` a lease if one is free. Returns whether `tab` holds a lease.
pub fn try_acquire(tab: u32) -> bool {
    let tabs = holders();
    let (has_lease, is_free) = (tabs.contains(&tab), tabs.len() < MAX_LEASES);
    if is_free && !has_lease {
        acquire(tab);
    }
    has_lease || is_free
}

pub fn release(tab: u32) {
    let tabs: Vec<_> = holders().into_iter().filter(|&holder| holder != tab).collect();
    let _ = storage::write(KEY, &StreamLeases { tabs });
}
