//! Fetches static assets from the same site version as the running page.

use std::cell::RefCell;

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Response;

use super::document;

/// The versioned URL of an asset.
pub fn url(name: &str) -> String {
    document::root_attribute("data-assets").unwrap_or_default() + name
}

pub async fn fetch_text(name: &str) -> Option<String> {
    fetch(&url(name)).await
}

/// Fetches the current language's copy of a translated asset.
pub async fn fetch_translated(name: &str) -> Option<String> {
    fetch(&url(&format!("{}/{name}", document::language()))).await
}

/// Fetches a URL as text. Returns `None` on a network error or an error status.
pub async fn fetch(url: &str) -> Option<String> {
    let response: Response = window().fetch_with_str(url).await.ok()?.unchecked_into();
    if response.ok() { response.text().ok()?.await.ok()?.as_string() } else { None }
}

/// The stylesheet that is built from `style/on-demand`.
pub const ON_DEMAND_STYLES: &str = "on-demand.css";

thread_local! {
    /// Resolves when the stylesheet has loaded. It is shared, so that cancelling one caller doesn't
    /// affect the others.
    static STYLES_LOADING: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

/// Adds [`ON_DEMAND_STYLES`] to the page if necessary, and waits for it to load. Returns `None` on
/// failure.
pub async fn load_styles() -> Option<()> {
    let link = || document::find(&format!("link[href*='{ON_DEMAND_STYLES}']"));
    if link().is_none() {
        STYLES_LOADING.set(append_stylesheet());
    }
    // If there is no promise, the link was in the server-rendered HTML.
    let Some(loading) = STYLES_LOADING.with_borrow(Clone::clone) else { return link().map(drop) };
    loading.await.map(drop).map_err(|_| link().map(|link| link.remove())).ok()
}

fn append_stylesheet() -> Option<Promise> {
    let link = leptos::prelude::document().create_element("link").ok()?;
    link.set_attribute("rel", "stylesheet").ok()?;
    link.set_attribute("href", &url(ON_DEMAND_STYLES)).ok()?;
    document::find("head")?.append_child(&link).ok()?;
    Some(Promise::new(&mut |resolve, reject| {
        let _ = link.add_event_listener_with_callback("load", &resolve);
        let _ = link.add_event_listener_with_callback("error", &reject);
    }))
}
