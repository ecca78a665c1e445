//! The portraits of opponents.

use leptos::prelude::*;

/// A decorative portrait from `public/assets/faces.svg`. `name` is the name of a seat or a rival.
#[component]
pub fn Face(#[prop(into)] name: Signal<&'static str>) -> impl IntoView {
    view! { <span class="face" data-face=move || name.get()></span> }
}
