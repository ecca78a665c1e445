//! The files of the version that this page was loaded with.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::document;

pub fn url(name: &str) -> String {
    document::root_attribute("data-assets").unwrap_or_default() + name
}

pub async fn fetch_text(name: &str) -> Option<String> {
    fetch(&url(name)).await
}

/// A file that each language has its own of.
pub async fn fetch_words(name: &str) -> Option<String> {
    fetch(&url(&format!("{}/{name}", document::language()))).await
}

pub async fn fetch(url: &str) -> Option<String> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(url)).await.ok()?.unchecked_into();
    let text: JsValue = JsFuture::from(response.ok().then(|| response.text())?.ok()?).await.ok()?;
    text.as_string()
}

/// Adds the styles that the first screen does not need. Says whether they are there.
pub async fn add_styles() -> bool {
    const ID: &str = "on-demand-styles";
    let page = leptos::prelude::document();
    if page.get_element_by_id(ID).is_some() {
        return true;
    }
    let (Ok(link), Some(head)) = (page.create_element("link"), document::find("head")) else {
        return false;
    };
    let loaded = Promise::new(&mut |resolve, reject| {
        let _ = link.add_event_listener_with_callback("load", &resolve);
        let _ = link.add_event_listener_with_callback("error", &reject);
    });
    let _ = link.set_attribute("rel", "stylesheet");
    let _ = link.set_attribute("href", &url("on-demand.css"));
    let is_there = head.append_child(&link).is_ok() && JsFuture::from(loaded).await.is_ok();
    if is_there {
        link.set_id(ID)
    } else {
        link.remove()
    }
    is_there
}
