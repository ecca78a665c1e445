//! Asks the server whether a browser with empty storage has a recovery cookie, which scripts can't
//! read.
//!
//! This uses a plain `fetch`, so that a new visitor downloads neither the sync code nor a JSON
//! parser.

use std::cell::Cell;

use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestInit, Response};

use super::{document, navigator};
use crate::model::protocol::RECOVER_PATH;

thread_local! {
    static IS_EMPTY: Cell<bool> = const { Cell::new(false) };
}

/// Whether the server may be able to recover this browser's player key. False if it has nothing to
/// recover or can't be reached. True after a server error, so that syncing retries.
pub async fn may_have_lost_key() -> bool {
    if !document::server_keeps_games() || !navigator::is_online() || is_known_to_be_empty() {
        return false;
    }
    let Some(body) = ask().await else { return false };
    IS_EMPTY.set(body == "null");
    !is_known_to_be_empty()
}

/// Whether the server has told this tab that there is nothing to recover.
pub fn is_known_to_be_empty() -> bool {
    IS_EMPTY.get()
}

/// Forgets the server's response. Call this before changing the cookie.
pub fn forget_answer() {
    IS_EMPTY.set(false);
}

async fn ask() -> Option<JsValue> {
    let resolve = async |promise: Promise| JsFuture::from(promise).await.ok();
    let request = RequestInit::new();
    request.set_method("POST");
    request
        .set_headers(&Array::of1(&Array::of2(&"content-type".into(), &"application/json".into())));
    request.set_body(&"{}".into());
    let response = resolve(window().fetch_with_str_and_init(RECOVER_PATH, &request)).await?;
    resolve(response.unchecked_into::<Response>().text().ok()?).await
}
