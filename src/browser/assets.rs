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

/// The styles of `style/on-demand`.
pub const MORE_STYLES: &str = "on-demand.css";

/// Adds those, unless they are there or on their way. `None` if they could not be had.
pub async fn add_styles() -> Option<()> {
    const LOADING: &str = "data-loading";
    let link = match document::find(&format!("link[href*='{MORE_STYLES}']")) {
        Some(link) => link,
        None => {
            let link = leptos::prelude::document().create_element("link").ok()?;
            link.set_attribute("rel", "stylesheet").ok()?;
            link.set_attribute("href", &url(MORE_STYLES)).ok()?;
            link.set_attribute(LOADING, "").ok()?;
            document::find("head")?.append_child(&link).ok()?.unchecked_into()
        }
    };
    if link.has_attribute(LOADING) {
        let loaded = Promise::new(&mut |resolve, reject| {
            let _ = link.add_event_listener_with_callback("load", &resolve);
            let _ = link.add_event_listener_with_callback("error", &reject);
        });
        JsFuture::from(loaded).await.inspect_err(|_| link.remove()).ok()?;
    }
    link.remove_attribute(LOADING).ok()
}
