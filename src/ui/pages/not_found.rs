use leptos::prelude::*;

use crate::ui::Page;

#[component]
pub fn NotFoundPage() -> impl IntoView {
    view! {
        <div class="empty-state">
            <h1>"Page not found"</h1>
            <p>"There is nothing at this address. Your game is where you left it."</p>
            <a class="button primary" href=Page::Play.href()>"Back to the board"</a>
        </div>
    }
}
