//! DOM and URL access outside the Leptos tree, including the settings that the server puts in
//! attributes of `<html>`.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn root_attribute(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Like [`focus`], but only if nothing has the focus, as after its element has been removed.
#[cfg(feature = "on-demand")]
pub fn focus_if_lost(selector: &str) {
    if find(":focus").is_none() {
        focus(selector);
    }
}

/// Sets or removes a boolean attribute on the first element that matches `selector`.
pub fn toggle_attribute(selector: &str, attribute: &str, is_on: bool) {
    let Some(element) = find(selector) else { return };
    let _ = element.toggle_attribute_with_force(attribute, is_on);
}

/// Whether an event's target matches a CSS selector.
pub fn target_matches(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|element| element.matches(selector).unwrap_or(false))
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    query.is_some_and(|query| query.matches())
}

/// False on a static file host, and on a server without a database.
pub fn server_stores_games() -> bool {
    root_attribute("data-server").is_some()
}

/// The days of inactivity after which the server erases a player, or `None` if it never does.
pub fn server_retention_days() -> Option<u32> {
    root_attribute("data-forgets-after")?.parse().ok()
}

/// Scrolls to the element named by the URL fragment. Use this for content that arrives after the
/// navigation.
pub fn scroll_to_fragment() {
    let fragment = window().location().hash().unwrap_or_default();
    if let Some(element) = document().get_element_by_id(fragment.trim_start_matches('#')) {
        element.scroll_into_view();
    }
}

pub fn reload() {
    let _ = window().location().reload();
}

/// The placeholder for [`base`] in server-rendered HTML. The server replaces it once the real base
/// path is known.
pub const BASE_PLACEHOLDER: &str = "/__BASE__";

/// The base path of this language's pages, without a trailing slash. Unlike the other functions
/// here, this one is safe to call on the server.
pub fn base() -> String {
    if cfg!(feature = "ssr") {
        BASE_PLACEHOLDER.into()
    } else {
        root_attribute("data-base").unwrap_or_default()
    }
}

/// The [`base`] path without the language tag.
pub fn site_base() -> String {
    root_attribute("data-site").unwrap_or_default()
}

/// The tag of the page's language.
pub fn language() -> String {
    root_attribute("data-language").unwrap_or_default()
}

/// Replaces the URL without navigating. Errors are ignored, because some browsers rate-limit this.
pub fn replace_url(href: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(href)));
}

/// Like [`replace_url`], but adds a history entry, so that Back returns to the current URL.
pub fn push_url(href: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&history.state()?, "", Some(href)));
}

pub fn scroll_into_view(selector: &str) {
    let Some(element) = find(selector) else { return };
    scroll_element_into_view(&element);
}

/// Scrolls the minimum distance that makes `element` visible.
pub fn scroll_element_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Turns a link within the site into an absolute URL for sharing. The language tag is removed, so
/// that the link opens in the recipient's language.
pub fn absolute_url(href: &str) -> String {
    let origin = window().location().origin().unwrap_or_default();
    origin + &site_base() + href.strip_prefix(&base()).unwrap_or(href)
}
