//! The toolbar button.

use leptos::prelude::*;

use super::icon::Icon;

/// A secondary button: an icon with a label underneath.
#[component]
pub fn ToolButton(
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
        // Use `aria-disabled`, because a `disabled` button loses the keyboard focus.
        <button class="tool" aria-disabled=move || (!enabled.get()).then_some("true") on:click=press>
            {icon.view()}
            {label}
        </button>
    }
}
