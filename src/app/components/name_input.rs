//! A text field for a player's name.

use leptos::{ev, prelude::*};

use crate::model::record::Name;

/// A labelled field that reports the name on every keystroke. A blank name is `None`.
#[component]
pub fn NameInput(
    #[prop(into)] label: String,
    initial: Option<Name>,
    #[prop(into)] on_input: Callback<Option<Name>>,
    #[prop(into)] on_enter: Callback<()>,
    /// Shows the label inside the field, to save a line.
    #[prop(optional)]
    is_compact: bool,
) -> impl IntoView {
    let report = move |event| {
        let typed: String = event_target_value(&event).chars().take(Name::MAX_CHARS).collect();
        on_input.run(typed.parse().ok());
    };
    let submit = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            // Otherwise Enter would also activate whichever element gets the focus next.
            event.prevent_default();
            on_enter.run(());
        }
    };
    let placeholder = is_compact.then(|| label.clone());
    view! {
        <label class="form-field name-field">
            <span class:visually-hidden=is_compact>{label}</span>
            <input
                type="text"
                dir="auto"
                autocomplete="nickname"
                maxlength=Name::MAX_CHARS.to_string()
                placeholder=placeholder
                prop:value=initial.map(|name| name.to_string()).unwrap_or_default()
                on:input=report
                on:keydown=submit
            />
        </label>
    }
}
