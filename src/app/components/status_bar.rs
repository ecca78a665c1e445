//! The status display next to a page's main board.

use leptos::prelude::*;

use crate::engine::Color;

/// The disc icon in a [`StatusBar`].
#[derive(Clone, Copy, PartialEq)]
pub enum StatusDisc {
    Side(Color),
    Thinking(Color),
    Draw,
}

/// A disc icon and two lines of status text. Screen readers announce the text when it changes.
#[component]
pub fn StatusBar(
    #[prop(into)] disc: Signal<StatusDisc>,
    #[prop(into)] headline: Signal<String>,
    #[prop(into)] detail: Signal<String>,
    /// Text for screen readers only, announced before the rest.
    #[prop(optional, into)]
    spoken: Signal<String>,
) -> impl IntoView {
    // Pages derive these from several memos. See "Memos and effects" in `docs/architecture.md`.
    let [headline, detail] = [headline, detail].map(|text| Memo::new(move |_| text.get()));
    let class = move || match disc.get() {
        StatusDisc::Side(color) => format!("disc {}", color.name()),
        StatusDisc::Thinking(color) => format!("disc thinking {}", color.name()),
        StatusDisc::Draw => "disc split red".into(),
    };
    view! {
        <div class="status" role="status">
            <span class=class></span>
            <span class="visually-hidden">{move || spoken.get() + " "}</span>
            <span class="status-detail">{move || detail.get() + " "}</span>
            <strong>{move || headline.get()}</strong>
        </div>
    }
}
