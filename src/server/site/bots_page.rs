//! Renders the "Write a bot" article from Markdown. The English source is `docs/bots.md`.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::i18n::Language;

/// The example programs that the article links to, as file names and contents.
pub const EXAMPLE_BOTS: [(&str, &str); 2] = [
    ("minimax.py", include_str!("../../../examples/bots/minimax.py")),
    ("connectx.py", include_str!("../../../examples/bots/connectx.py")),
];

/// Renders the article. `assets` is the URL of the folder that serves the [`EXAMPLE_BOTS`].
pub fn html(language: Language, assets: &str) -> String {
    let mut is_code = false;
    let events = Parser::new(language.bots).map(|event| match event {
        Event::Text(text) if !is_code => Event::Text(language.article_text(&text).into()),
        Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
            is_code = !is_code;
            event
        }
        event => event,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html.replace("<a href=\"../examples/bots/", &format!("<a download href=\"{assets}"))
}
