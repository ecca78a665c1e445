//! The 404 page.

use leptos::prelude::*;

use crate::{app::Page, i18n::t};

/// The page for an unknown path, with a link back to the board.
#[component]
pub fn NotFoundPage() -> impl IntoView {
    view! {
        <div class="empty-state">
            <h1>{t!(not_found)}</h1>
            <p>{t!(not_found_detail)}</p>
            <a class="button primary" href=Page::Play.href()>{t!(back_to_the_board)}</a>
        </div>
    }
}
