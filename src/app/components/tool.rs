use leptos::prelude::*;

use super::icon::Icon;

/// A quiet button: an icon, with its name underneath.
#[component]
pub fn Tool(
    icon: Icon,
    label: &'static str,
    #[prop(into)] enabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let press = move |_| {
        if enabled.get_untracked() {
            on_press.run(());
        }
    };
    view! {
        // Not `disabled`, which would drop the focus of one that has just been pressed.
        <button class="tool" aria-disabled=move || (!enabled.get()).then_some("true") on:click=press>
            {icon.view()}
            {label}
        </button>
    }
}
