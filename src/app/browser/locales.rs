//! Lists the site's languages and switches between them.
//! `src/server/site/inline_scripts/language.js` picks the language when a page loads.

use js_sys::{Object, Reflect};
use leptos::prelude::{location, window};
use serde::{Deserialize, Serialize};

use super::{assets, document, storage};
use crate::formats::versioned::{self, Versioned};

const KEY: &str = "fourfall.language";

/// The language that the player picked in the menu, as saved in `localStorage`.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct LanguageChoice {
    tag: String,
}

impl Versioned for LanguageChoice {
    const VERSION: u32 = 1;
}

/// Each language's tag and native name. The first is the default, whose URLs have no tag.
pub fn all() -> Vec<(String, String)> {
    let mut all = Vec::new();
    let mut link = document::find("link[hreflang]").map(web_sys::Element::from);
    while let Some(element) = link {
        all.extend(element.get_attribute("hreflang").zip(element.get_attribute("title")));
        link = element.next_element_sibling();
    }
    all
}

/// The tag of the language that the player picked, if any.
pub fn saved_choice() -> Option<String> {
    versioned::read::<LanguageChoice>(&storage::read(KEY)?).ok().map(|choice| choice.tag)
}

/// Saves the choice and reopens this page in that language. `None` means the browser's language.
/// Returns false if that language's pages can't be fetched.
pub async fn switch_to(tag: Option<String>) -> bool {
    let browser_language = || document::root_attribute("data-browser-language");
    let wanted = tag.clone().or_else(browser_language).unwrap_or_default();
    let is_tagged = all().first().is_some_and(|(first, _)| *first != wanted);
    let site = document::site_base();
    let home = if is_tagged { format!("{site}/{wanted}") } else { site };
    let is_different = wanted != document::language();
    if is_different && assets::fetch(&format!("{home}/")).await.is_none() {
        return false;
    }
    let state = Object::new();
    match tag.map(|tag| storage::write(KEY, &LanguageChoice { tag })) {
        Some(Ok(())) => {}
        Some(Err(_)) => _ = Reflect::set(&state, &"language".into(), &wanted.into()),
        None => storage::remove(KEY),
    }
    if is_different {
        let current_url = location().href().unwrap_or_default();
        let current_home = location().origin().unwrap_or_default() + &document::base();
        let new_url = home + current_url.strip_prefix(&current_home).unwrap_or("/");
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&state, "", Some(&new_url)));
        document::reload();
    }
    true
}

#[cfg(test)]
#[test]
fn a_version_1_language_choice_can_be_read() {
    let chosen = versioned::read(include_str!("../../../tests/fixtures/language-v1.json"));
    assert_eq!(chosen.ok(), Some(LanguageChoice { tag: "zh-Hans".into() }));
}
