//! Renders the "Write a bot" article from Markdown. The English source is `docs/bots.md`.

use pulldown_cmark::Parser;

use super::markdown;
use crate::i18n::Language;

/// The example programs that the article links to, as file names and contents.
pub const EXAMPLE_BOTS: [(&str, &str); 2] = [
    ("minimax.py", include_str!("../../../examples/bots/minimax.py")),
    ("connectx.py", include_str!("../../../examples/bots/connectx.py")),
];

/// Renders the article. `assets` is the URL of the folder that serves the [`EXAMPLE_BOTS`].
pub fn html(language: Language, assets: &str) -> String {
    let html = markdown::to_html(Parser::new(language.bots), language);
    html.replace("<a href=\"../examples/bots/", &format!("<a download href=\"{assets}"))
}
