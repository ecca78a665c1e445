//! Page-wide keyboard shortcuts.

use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

use super::stores::ReadyStore;
use crate::app::browser::document::{find, target_matches};

const TEXT_FIELDS: &str =
    "textarea, :read-write, input:not([type=checkbox], [type=radio], [type=range])";

/// Calls `handle` on each key press until the calling component unmounts. Keys meant for a text
/// field, an open dialog or the browser are skipped. `handle` returns true if it used the key,
/// which prevents the default action.
pub fn on_key(handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
    let ready = expect_context::<ReadyStore>();
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_typing = target_matches(&event, TEXT_FIELDS);
        let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
        let accepts_keys = untrack(|| ready.get()) && find("dialog[open]").is_none();
        if accepts_keys && !is_typing && !has_modifier && handle(&event) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

/// The pressed letter in lower case, ignoring auto-repeat. On a non-Latin layout, this is the Latin
/// letter on the same physical key.
pub fn pressed_letter(event: &KeyboardEvent) -> Option<char> {
    let key = if event.key().is_ascii() { event.key() } else { event.code() };
    let letter = key.trim_start_matches("Key").parse::<char>().ok();
    letter.filter(|_| !event.repeat()).map(|letter| letter.to_ascii_lowercase())
}

/// Whether a letter was typed in a `<select>`. A select keeps the focus after a choice, and would
/// treat a shortcut key as type-ahead for another option.
pub fn is_select_typeahead(event: &KeyboardEvent) -> bool {
    event.key().parse().is_ok_and(char::is_alphabetic) && target_matches(event, "select")
}
