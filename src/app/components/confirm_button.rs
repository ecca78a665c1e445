//! A button with an inline confirmation step.

use leptos::prelude::*;

use crate::{app::browser::document, i18n::t};

/// A button for an action that can't be undone. It asks for confirmation inline.
#[component]
pub fn ConfirmButton(
    label: &'static str,
    #[prop(into)] question: Signal<&'static str>,
    confirm_label: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let button_ref = NodeRef::<leptos::html::Button>::new();
    let callout = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        if let Some(callout) = callout.get().filter(|_| is_open.get()) {
            request_animation_frame(move || document::scroll_element_into_view(&callout));
        }
    });
    let close = move || {
        is_open.set(false);
        let _ = button_ref.get().map(|button| button.focus());
    };
    let confirm = move |_| {
        close();
        on_confirm.run(());
    };
    view! {
        <button class="button danger" node_ref=button_ref aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>
            {label}
        </button>
        <div class="callout" node_ref=callout hidden=move || !is_open.get()>
            <p>{move || question.get()}</p>
            <div class="controls">
                <button class="button danger" on:click=confirm>{confirm_label}</button>
                <button class="button" on:click=move |_| close()>{t!(cancel)}</button>
            </div>
        </div>
    }
}
