//! An in-memory browser for native tests, with separate state for each test thread.
//!
//! In a test build, the other files in this folder replace the `browser` modules of the same name.
//! Each re-exports the real module, and shadows the functions that the stores call.

use std::{cell::RefCell, collections::BTreeMap, time::Duration};

use leptos::ev::EventDescriptor;
use serde::Serialize;

use super::{sound::Sound, storage::SaveError};

pub const DAY: Duration = Duration::from_secs(86_400);

/// The state of the fake browser. All of a test's tabs share it.
#[derive(Default)]
pub struct FakeBrowser {
    pub storage: BTreeMap<String, String>,
    pub is_storage_full: bool,
    pub is_storage_blocked: bool,
    /// The attributes of `<html>`.
    pub attributes: BTreeMap<String, String>,
    /// The last URL passed to `replace_url` or `push_url`.
    pub url: String,
    /// The URLs that Back would return to, oldest first.
    pub earlier_urls: Vec<String>,
    pub sounds: Vec<Sound>,
    /// The time since 1970. The time zone is UTC.
    pub now: Duration,
    pub last_seed: u64,
    timers: Vec<(Duration, Box<dyn FnOnce()>)>,
}

thread_local! {
    static BROWSER: RefCell<Option<FakeBrowser>> = const { RefCell::new(None) };
}

/// Gives this thread a new, empty browser.
pub fn install() {
    BROWSER.set(Some(FakeBrowser::default()));
}

/// Reads or changes the browser. Panics if none is installed, so that a browser call during server
/// rendering still fails its test.
pub fn with<T>(access: impl FnOnce(&mut FakeBrowser) -> T) -> T {
    BROWSER.with_borrow_mut(|browser| access(browser.as_mut().expect("there is no browser here")))
}

pub fn set_timeout(callback: impl FnOnce() + 'static, delay: Duration) {
    with(|browser| browser.timers.push((browser.now + delay, Box::new(callback))));
}

/// Moves the clock forward, and runs the timers that are then due.
pub fn advance(duration: Duration) {
    let mut due: Vec<_> = with(|browser| {
        browser.now += duration;
        let now = browser.now;
        browser.timers.extract_if(.., |(due_at, _)| *due_at <= now).collect()
    });
    due.sort_by_key(|&(due_at, _)| due_at);
    due.into_iter().for_each(|(_, callback)| callback());
}

/// Ignores the listener, because an event can't be created outside a browser.
pub fn window_event_listener<E: EventDescriptor>(_event: E, _listener: impl Fn(E::EventType)) {
    with(|_| ());
}

/// Ignores the listener, like [`window_event_listener`].
pub fn window_event_listener_untyped(_event: &str, _listener: impl Fn(web_sys::Event)) {
    with(|_| ());
}

/// A double for both `web_sys::Storage` and `gloo_storage::LocalStorage`.
pub struct LocalStorage;

pub fn local_storage() -> Result<LocalStorage, SaveError> {
    if with(|browser| browser.is_storage_blocked) { Err(SaveError) } else { Ok(LocalStorage) }
}

impl LocalStorage {
    pub fn set(key: &str, value: impl Serialize) -> Result<(), SaveError> {
        Self.set_item(key, &serde_json::to_string(&value).unwrap())
    }

    pub fn delete(key: &str) {
        with(|browser| browser.storage.remove(key));
    }

    pub fn get_item(&self, key: &str) -> Result<Option<String>, SaveError> {
        Ok(with(|browser| browser.storage.get(key).cloned()))
    }

    pub fn set_item(&self, key: &str, text: &str) -> Result<(), SaveError> {
        if with(|browser| browser.is_storage_full) {
            return Err(SaveError);
        }
        with(|browser| browser.storage.insert(key.into(), text.into()));
        Ok(())
    }

    pub fn remove_item(&self, key: &str) -> Result<(), SaveError> {
        Self::delete(key);
        Ok(())
    }

    pub fn length(&self) -> Result<usize, SaveError> {
        Ok(with(|browser| browser.storage.len()))
    }

    pub fn key(&self, index: usize) -> Result<Option<String>, SaveError> {
        Ok(with(|browser| browser.storage.keys().nth(index).cloned()))
    }
}
