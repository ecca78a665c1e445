//! Renders the guide from Markdown. A `<diagram NAME>` line becomes a board, and an
//! `<opponent-list>` line becomes the list of opponents.

mod diagrams;
mod opponent_list;
#[cfg(test)]
mod tests;

use leptos::prelude::Owner;
use pulldown_cmark::{Event, Options, Parser};

use super::markdown;
use crate::{app::browser::document::BASE_PLACEHOLDER, i18n::Language};

/// Renders the guide to HTML. `language` must be the thread's active language.
pub fn html(language: Language) -> String {
    let render_tag = |tag: &str| {
        if tag.trim() == "<opponent-list>" {
            return Some(Owner::new().with(opponent_list::html));
        }
        let name = tag.trim().strip_prefix("<diagram ")?.strip_suffix('>')?;
        let diagram = diagrams::ALL.iter().find(|diagram| diagram.name == name)?;
        Some(Owner::new().with(|| diagram.html()))
    };
    let options = Options::ENABLE_HEADING_ATTRIBUTES | Options::ENABLE_SMART_PUNCTUATION;
    let events = Parser::new_ext(language.guide, options).map(|event| match event {
        Event::Html(tag) => Event::Html(render_tag(&tag).map_or(tag, Into::into)),
        event => event,
    });
    markdown::to_html(events, language).replace("href=\"/", &format!("href=\"{BASE_PLACEHOLDER}/"))
}
