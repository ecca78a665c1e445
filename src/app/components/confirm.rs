use leptos::prelude::*;

use crate::{app::browser::document, i18n::t};

/// A button for something that cannot be undone. It asks first, in place.
#[component]
pub fn ConfirmButton(
    label: &'static str,
    #[prop(into)] question: Signal<&'static str>,
    /// The label of the button that goes ahead.
    answer: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let asking = RwSignal::new(false);
    let opener = NodeRef::<leptos::html::Button>::new();
    let callout = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        if let Some(callout) = callout.get().filter(|_| asking.get()) {
            request_animation_frame(move || document::reveal_element(&callout));
        }
    });
    let close = move || {
        asking.set(false);
        let _ = opener.get().map(|opener| opener.focus());
    };
    let confirm = move |_| {
        close();
        on_confirm.run(());
    };
    view! {
        <button class="button danger" node_ref=opener aria-expanded=move || asking.get().to_string() on:click=move |_| asking.set(!asking.get())>
            {label}
        </button>
        <div class="callout" node_ref=callout hidden=move || !asking.get()>
            <p>{move || question.get()}</p>
            <div class="controls">
                <button class="button danger" on:click=confirm>{answer}</button>
                <button class="button" on:click=move |_| close()>{t!(cancel)}</button>
            </div>
        </div>
    }
}
