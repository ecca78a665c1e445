//! Embeds a view, such as a link, in a translated message.

use leptos::prelude::*;

use crate::i18n::SLOT;

/// Renders `message` with `content` in place of its [`SLOT`] marker.
pub fn with_slot(message: String, content: impl IntoView) -> impl IntoView {
    let (before, after) = message.split_once(SLOT).unwrap_or((&message, ""));
    let text = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    (text(before), content, text(after))
}
