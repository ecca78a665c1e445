use leptos::prelude::*;

/// As many as `style/result.css` has places for.
const PIECES: usize = 30;

#[component]
pub fn Confetti() -> impl IntoView {
    view! { <div class="confetti">{(0..PIECES).map(|_| view! { <i></i> }).collect_view()}</div> }
}
