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
const TURNS: usize = 3;

#[derive(Default, Serialize, Deserialize)]
struct Turns {
    /// The ids of the lease holders, most recently used first.
    tabs: Vec<u32>,
}

impl Versioned for Turns {
    const VERSION: u32 = 1;
}

fn read() -> Vec<u32> {
    storage::read(KEY)
        .and_then(|json| versioned::read::<Turns>(&json).ok())
        .unwrap_or_default()
        .tabs
}

/// Gives `tab` a lease, evicting the least recently used holder if necessary.
pub fn take(tab: u32) {
    let others = read().into_iter().filter(|&holder| holder != tab);
    let _ =
        storage::write(KEY, &Turns { tabs: [tab].into_iter().chain(others).take(TURNS).collect() });
}

/// Gives `tab` a lease if one is free. Returns whether `tab` holds a lease.
pub fn take_if_free(tab: u32) -> bool {
    let tabs = read();
    let (has_lease, is_free) = (tabs.contains(&tab), tabs.len() < TURNS);
    if is_free && !has_lease {
        take(tab);
    }
    has_lease || is_free
}

pub fn give_up(tab: u32) {
    let tabs: Vec<_> = read().into_iter().filter(|&holder| holder != tab).collect();
    let _ = storage::write(KEY, &Turns { tabs });
}
