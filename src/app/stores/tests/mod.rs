//! Tests of the stores, against the fake browser.

mod game;
mod notices;
mod progress;
mod storage;

use crate::app::browser::{fake, storage as local_storage};

const CANNOT_SAVE: &str =
    "Fourfall can’t save: this browser’s storage is blocked or full. You can still play.";

/// Writes to `localStorage`, as an earlier visit or another release would.
fn store(key: &str, text: &str) {
    fake::with(|browser| browser.storage.insert(key.into(), text.into()));
}

/// The texts that have been moved out of `key` because they were unreadable.
fn backups(key: &str) -> Vec<String> {
    let keys = local_storage::keys(&format!("{key}.damaged."));
    keys.iter().filter_map(|key| local_storage::read(key)).collect()
}

fn set_storage_full(is_full: bool) {
    fake::with(|browser| browser.is_storage_full = is_full);
}
