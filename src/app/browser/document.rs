//! The parts of the page that lie outside the Leptos tree.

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

/// Sets or removes an attribute that has no value.
pub fn flag(selector: &str, attribute: &str, is_on: bool) {
    find(selector).map(|element| element.toggle_attribute_with_force(attribute, is_on));
}

/// Whether an event's target matches a CSS selector.
pub fn target_is(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|element| element.matches(selector).unwrap_or(false))
}

pub fn prefers_reduced_motion() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// False on a file host, and on a server without a database.
pub fn server_keeps_games() -> bool {
    root_attribute("data-server").is_some()
}

/// The days of absence after which the server erases a player, if it does.
pub fn server_forgets_after() -> Option<u32> {
    root_attribute("data-forgets-after")?.parse().ok()
}

/// Goes to the element that the address names, for one that was not there when the address changed.
pub fn scroll_to_fragment() {
    let fragment = window().location().hash().unwrap_or_default();
    if let Some(element) = document().get_element_by_id(fragment.trim_start_matches('#')) {
        element.scroll_into_view();
    }
}

pub fn reload() {
    let _ = window().location().reload();
}

/// Stands for the [`base`] in what the server renders, until it knows where the site will be served.
pub const BASE_MARK: &str = "/__BASE__";

/// The path under which the pages of this language are served, with no slash at its end. Unlike the rest, the server may call it.
pub fn base() -> String {
    if cfg!(feature = "ssr") {
        BASE_MARK.into()
    } else {
        root_attribute("data-base").unwrap_or_default()
    }
}

/// The same, without the language's tag.
pub fn site() -> String {
    root_attribute("data-site").unwrap_or_default()
}

/// The tag of the page's language.
pub fn language() -> String {
    root_attribute("data-language").unwrap_or_default()
}

/// Changes the address and nothing else. Some browsers refuse when it is done too often.
pub fn replace_address(href: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(href)));
}

pub fn reveal(selector: &str) {
    find(selector).inspect(|element| reveal_element(element));
}

/// Scrolls as little as it takes.
pub fn reveal_element(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// A link of this site as a whole address, to be opened elsewhere. It has no tag, so it opens in its reader's language.
pub fn address(href: &str) -> String {
    window().location().origin().unwrap_or_default()
        + &site()
        + href.strip_prefix(&base()).unwrap_or(href)
}
