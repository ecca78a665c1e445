//! Keys that work from anywhere on a page.

use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

use super::stores::Ready;
use crate::app::browser::document::{find, target_is};

/// Hands `handle` the keys that are not meant for a text box, a dialog or the browser, for as
/// long as the calling component lives. It returns whether it used the key.
pub fn on_key(handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
    let ready = expect_context::<Ready>();
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_typing = target_is(
            &event,
            "textarea, :read-write, input:not([type=checkbox], [type=radio], [type=range])",
        );
        let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
        let accepts_keys = untrack(|| ready.get()) && find("dialog[open]").is_none();
        if accepts_keys && !is_typing && !has_modifier && handle(&event) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

/// The letter that was pressed, in lower case. With another alphabet, it is the Latin letter in that key's place.
pub fn letter(event: &KeyboardEvent) -> Option<char> {
    let key = if event.key().is_ascii() { event.key() } else { event.code() };
    let letter = key.trim_start_matches("Key").parse::<char>().ok();
    letter.filter(|_| !event.repeat()).map(|letter| letter.to_ascii_lowercase())
}

/// A list keeps the focus after a choice, and would take a shortcut for the first letter of another choice.
pub fn is_letter_at_a_list(event: &KeyboardEvent) -> bool {
    event.key().parse().is_ok_and(char::is_alphabetic) && target_is(event, "select")
}
