use leptos::prelude::*;

/// A face from `public/assets/faces.svg`, by the name of a seat or a rival. It is decoration.
#[component]
pub fn Face(#[prop(into)] of: Signal<&'static str>) -> impl IntoView {
    view! { <span class="face" data-face=move || of.get()></span> }
}
