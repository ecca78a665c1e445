//! Renders the Markdown articles to HTML.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::i18n::Language;

/// Renders parsed Markdown. Text outside code blocks goes through [`Language::article_text`].
pub fn to_html<'a>(events: impl Iterator<Item = Event<'a>>, language: Language) -> String {
    let mut is_code = false;
    let events = events.map(|event| match event {
        Event::Text(text) if !is_code => Event::Text(language.article_text(&text).into()),
        Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
            is_code = !is_code;
            event
        }
        event => event,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}
