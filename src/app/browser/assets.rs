//! The files of the version that this page was loaded with.

use std::cell::RefCell;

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

/// The styles of `style/on-demand`.
pub const MORE_STYLES: &str = "on-demand.css";

thread_local! {
    /// Every caller waits for this one, so it does not matter which of them gives up.
    static STYLES: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

/// Adds those, unless they are there or on their way. `None` if they could not be had.
pub async fn add_styles() -> Option<()> {
    let link = || document::find(&format!("link[href*='{MORE_STYLES}']"));
    if link().is_none() {
        STYLES.set(link_styles());
    }
    // Without one, the server has put the link in the page.
    let Some(loading) = STYLES.with_borrow(Clone::clone) else { return link().map(drop) };
    JsFuture::from(loading).await.map(drop).map_err(|_| link().map(|link| link.remove())).ok()
}

fn link_styles() -> Option<Promise> {
    let link = leptos::prelude::document().create_element("link").ok()?;
    link.set_attribute("rel", "stylesheet").ok()?;
    link.set_attribute("href", &url(MORE_STYLES)).ok()?;
    document::find("head")?.append_child(&link).ok()?;
    Some(Promise::new(&mut |resolve, reject| {
        let _ = link.add_event_listener_with_callback("load", &resolve);
        let _ = link.add_event_listener_with_callback("error", &reject);
    }))
}
