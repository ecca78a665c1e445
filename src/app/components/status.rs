use leptos::prelude::*;

use crate::engine::Color;

/// The disc beside a [`Status`].
#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Side(Color),
    Thinking(Color),
    Draw,
}

/// The two lines beside a page's main board. A screen reader announces them when they change.
#[component]
pub fn Status(
    #[prop(into)] token: Signal<Token>,
    #[prop(into)] headline: Signal<String>,
    #[prop(into)] detail: Signal<String>,
    /// Said before the rest, and not shown.
    #[prop(optional, into)]
    spoken: Signal<String>,
) -> impl IntoView {
    let class = move || match token.get() {
        Token::Side(color) => format!("disc {}", color.name()),
        Token::Thinking(color) => format!("disc thinking {}", color.name()),
        Token::Draw => "disc split red".into(),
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
