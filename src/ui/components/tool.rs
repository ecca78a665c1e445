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
    view! {
        <button class="tool" disabled=move || !enabled.get() on:click=move |_| on_press.run(())>
            {icon.view()}
            {label}
        </button>
    }
}
