//! Asks the server whether a browser with empty storage has a recovery cookie, which scripts can't
//! read.
//!
//! This uses a plain `fetch`, so that a new visitor downloads neither the sync code nor a JSON
//! parser.

use std::cell::Cell;

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{RequestInit, Response};

use super::{document, navigator};
use crate::model::protocol::RECOVER_PATH;

thread_local! {
    static NOTHING_TO_RECOVER: Cell<bool> = const { Cell::new(false) };
}

/// Whether the server may be able to recover this browser's player key. False if it has nothing to
/// recover or can't be reached. True after a server error, so that syncing retries.
pub async fn may_have_lost_key() -> bool {
    if !document::server_stores_games() || !navigator::is_online() || has_nothing_to_recover() {
        return false;
    }
    let Some(body) = fetch_recovery().await else { return false };
    NOTHING_TO_RECOVER.set(body == "null");
    !has_nothing_to_recover()
}

/// Whether the server has told this tab that there is nothing to recover.
pub fn has_nothing_to_recover() -> bool {
    NOTHING_TO_RECOVER.get()
}

/// Forgets the server's response. Call this before changing the cookie.
pub fn clear_cache() {
    NOTHING_TO_RECOVER.set(false);
}

async fn fetch_recovery() -> Option<JsValue> {
    let header = Array::of2(&"content-type".into(), &"application/json".into());
    let request = RequestInit::new();
    request.set_method("POST");
    request.set_headers(&Array::of1(&header));
    request.set_body(&"{}".into());
    let response = window().fetch_with_str_and_init(RECOVER_PATH, &request).await.ok()?;
    response.unchecked_into::<Response>().text().ok()?.await.ok()
}
