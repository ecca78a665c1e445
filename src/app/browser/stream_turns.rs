//! Which tabs may hold a stream. Over HTTP/1.1 a browser has six connections to a site, and a move needs one of them.
//!
//! The tabs that were used last have the turns. It goes by `localStorage`, because plain HTTP has no Web Locks,
//! and so a tab that crashes is not waited for: it is pushed out.

use serde::{Deserialize, Serialize};

use super::storage;
use crate::formats::versioned::{self, Versioned};

const KEY: &str = "fourfall.streams";
const TURNS: usize = 3;

#[derive(Default, Serialize, Deserialize)]
struct Turns {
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

pub fn take(tab: u32) {
    let others = read().into_iter().filter(|&holder| holder != tab);
    let _ =
        storage::write(KEY, &Turns { tabs: [tab].into_iter().chain(others).take(TURNS).collect() });
}

/// Says whether the tab has a turn, after taking one if that pushes no other out.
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
