//! The files of the version that this page was loaded with.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::document;

pub fn url(name: &str) -> String {
    document::root_attribute("data-assets").unwrap_or_default() + name
}

pub async fn fetch_text(name: &str) -> Option<String> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(&url(name))).await.ok()?.unchecked_into();
    let text: JsValue = JsFuture::from(response.ok().then(|| response.text())?.ok()?).await.ok()?;
    text.as_string()
}
