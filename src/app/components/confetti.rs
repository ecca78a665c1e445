//! The confetti animation for a win.

use leptos::prelude::*;

/// Must match the number of pieces that `style/result.css` positions.
const PIECES: usize = 30;

/// A burst of confetti, animated by CSS.
#[component]
pub fn Confetti() -> impl IntoView {
    view! { <div class="confetti">{(0..PIECES).map(|_| view! { <i></i> }).collect_view()}</div> }
}
