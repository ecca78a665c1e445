//! Renders an explanation as a paragraph.

use leptos::prelude::*;

use super::text;
use crate::{engine::coach::explanation::Explanation, i18n::Viewpoint};

/// A paragraph with the explanation's text, plus a description of its drawing for screen readers.
pub fn explanation_text(explanation: &Explanation, viewpoint: Viewpoint) -> impl IntoView + use<> {
    let body = text::body(explanation, viewpoint);
    let description = text::describe_drawing(explanation, viewpoint);
    view! { <p>{body}" "<span class="visually-hidden">{description}</span></p> }
}
