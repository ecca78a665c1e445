//! The deployment settings that affect how the site is rendered.

use crate::i18n::Language;

/// The settings for where and how a site is served.
#[derive(Default)]
pub struct Hosting {
    /// The site's languages. The first is the default, whose URLs have no language prefix.
    pub languages: Vec<Language>,
    /// Whether the server stores games. If not, the pages make no API calls.
    pub has_database: bool,
    /// The number of days of inactivity after which a player is erased.
    pub retention_days: Option<u32>,
    /// The path under which the site is served, with no trailing slash.
    pub base: String,
    /// The scheme and host at which players reach the site. Empty if unknown.
    pub origin: String,
}

impl Hosting {
    /// The part of a URL between the base path and a page's path: `/de` for German, and empty for
    /// the default language.
    pub(super) fn language_prefix(&self, language: Language) -> String {
        let is_default = language.tag == self.languages[0].tag;
        if is_default { String::new() } else { format!("/{}", language.tag) }
    }
}
