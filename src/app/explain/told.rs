use leptos::prelude::*;

use super::words;
use crate::{engine::coach::explanation::Explanation, i18n::Viewpoint};

/// An explanation's words, and for a screen reader its drawing too.
pub fn told(explanation: &Explanation, viewpoint: Viewpoint) -> impl IntoView + use<> {
    let (body, description) =
        (words::text(explanation, viewpoint), words::drawn(explanation, viewpoint));
    view! { <p>{body}" "<span class="visually-hidden">{description}</span></p> }
}
