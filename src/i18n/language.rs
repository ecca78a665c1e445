//! The languages that are embedded in the server, and a pseudo-locale for testing.

use std::sync::LazyLock;

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::{
    active::{MessageBundle, install_formatter, install_table},
    formatter::{ListStyle, LocaleFormatter},
    keys::COURSE_KEYS,
    table,
};

/// One language's compiled messages and articles.
#[derive(Clone, Copy)]
pub struct Language {
    /// The BCP 47 language tag, such as `en` or `zh-Hans`.
    pub tag: &'static str,
    is_right_to_left: bool,
    /// One table for each [`MessageBundle`], with one message per line.
    tables: [&'static str; 4],
    /// The guide, in Markdown.
    pub guide: &'static str,
    /// The article on writing a bot, in Markdown.
    pub bots: &'static str,
}

const PSEUDO_LOCALE_TAG: &str = "en-XA";

impl Language {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    pub const ENGLISH: Self = Self::ALL[0];

    /// English with every word accented and lengthened, for testing. Text that isn't in the
    /// catalogue stands out as plain letters, and layouts that only fit English break.
    pub fn pseudo_locale() -> Self {
        static TABLES: LazyLock<[String; 4]> = LazyLock::new(|| {
            Language::ENGLISH.tables.map(|table| table::map_text(table, pseudo_localize))
        });
        let tables = TABLES.each_ref().map(String::as_str);
        Self { tag: PSEUDO_LOCALE_TAG, tables, ..Self::ENGLISH }
    }

    /// The value for HTML's `dir` attribute.
    pub fn direction(self) -> &'static str {
        if self.is_right_to_left { "rtl" } else { "ltr" }
    }

    pub fn table(self, bundle: MessageBundle) -> &'static str {
        self.tables[bundle as usize]
    }

    /// The contents of [`COURSE_FILE`](super::COURSE_FILE).
    pub fn course_file(self) -> String {
        let lines = COURSE_KEYS.iter().zip(self.table(MessageBundle::Course).lines());
        lines.map(|(key, text)| format!("{key} {text}\n")).collect()
    }

    /// Prepares a run of an article's text for display. Only the pseudo-locale changes the text.
    pub fn article_text(self, text: &str) -> String {
        if self.tag == PSEUDO_LOCALE_TAG { pseudo_localize(text) } else { text.into() }
    }

    /// Makes this the active language on the current thread.
    pub fn activate(self) {
        for bundle in [MessageBundle::FirstScreen, MessageBundle::OnDemand, MessageBundle::Server] {
            install_table(bundle, self.table(bundle));
        }
        install_formatter(Box::new(ServerFormatter::for_tag(self.tag)));
    }
}

/// Accents every ASCII letter, and makes the text a third longer, like German.
fn pseudo_localize(text: &str) -> String {
    const LOWERCASE: &str = "áƀçđéƒĝĥíĵķłɱñóþǫŕšţúṽŵẋýž";
    const UPPERCASE: &str = "ÁƁÇĐÉƑĜĤÍĴĶŁṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";
    let mut longer = String::new();
    let mut letters = 0;
    for character in text.chars() {
        let accented = match character {
            'a'..='z' => LOWERCASE.chars().nth(character as usize - 'a' as usize),
            'A'..='Z' => UPPERCASE.chars().nth(character as usize - 'A' as usize),
            _ => None,
        };
        longer.push(accented.unwrap_or(character));
        letters += usize::from(accented.is_some());
        if letters % 3 == 1 {
            longer.extend(accented);
        }
    }
    longer
}

/// A minimal formatter for the server. Server-rendered text has plurals, but no large numbers and
/// no lists with "and".
pub(super) struct ServerFormatter(Option<PluralRules>);

impl ServerFormatter {
    pub(super) fn for_tag(tag: &str) -> Self {
        let language = tag.parse::<LanguageIdentifier>().unwrap_or_default().language;
        let language = LanguageIdentifier::from_parts(language, None, None, &[]);
        Self(PluralRules::create(language, PluralRuleType::CARDINAL).ok())
    }
}

impl LocaleFormatter for ServerFormatter {
    fn plural_form(&self, count: i64) -> String {
        let form = self.0.as_ref().and_then(|rules| rules.select(count).ok());
        form.map_or("other".into(), |form| format!("{form:?}").to_lowercase())
    }

    fn format_grouped(&self, number: i64) -> String {
        number.to_string()
    }

    fn join_list(&self, items: &[String], _: ListStyle) -> String {
        items.join(", ")
    }
}
