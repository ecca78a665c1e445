use crate::i18n::Language;

/// Where and how a site will be served.
pub struct Hosting {
    /// The first has the addresses with no tag.
    pub languages: Vec<Language>,
    /// Without it, the pages know not to call the server.
    pub keeps_games: bool,
    /// The days of absence after which a player is erased.
    pub forgets_after: Option<u32>,
    /// The path under which it is served, with no slash at its end.
    pub base: String,
    /// The scheme and host at which players reach it, or nothing if that is not known.
    pub origin: String,
}

impl Hosting {
    /// What stands between the base and a page's path in this language.
    pub(super) fn prefix(&self, language: Language) -> String {
        if language.tag == self.languages[0].tag {
            String::new()
        } else {
            format!("/{}", language.tag)
        }
    }
}
