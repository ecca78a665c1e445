//! `browser::document` for tests: a URL, and an `<html>` element with no children.

#[allow(dead_code)]
#[path = "../document.rs"]
mod real;

pub use real::*;

use super::fake;

pub fn root_attribute(name: &str) -> Option<String> {
    fake::with(|browser| browser.attributes.get(name).cloned())
}

pub fn set_root_attribute(name: &str, value: &str) {
    fake::with(|browser| browser.attributes.insert(name.into(), value.into()));
}

pub fn toggle_attribute(selector: &str, attribute: &str, is_on: bool) {
    match (selector, is_on) {
        ("html", true) => set_root_attribute(attribute, ""),
        ("html", false) => drop(fake::with(|browser| browser.attributes.remove(attribute))),
        _ => {}
    }
}

pub fn server_stores_games() -> bool {
    root_attribute("data-server").is_some()
}

pub fn replace_url(href: &str) {
    fake::with(|browser| browser.url = href.into());
}

pub fn push_url(href: &str) {
    fake::with(|browser| {
        browser.earlier_urls.push(std::mem::replace(&mut browser.url, href.into()))
    });
}

pub fn find(_selector: &str) -> Option<web_sys::HtmlElement> {
    fake::with(|_| None)
}

pub fn focus(selector: &str) {
    find(selector);
}

pub fn scroll_into_view(selector: &str) {
    find(selector);
}
