//! Localisation: the message catalogue, which has every text that a player reads. `docs/i18n.md`
//! explains how to add a message.

mod active;
mod argument;
mod chat_line;
mod formatter;
pub mod keys;
#[cfg(not(target_family = "wasm"))]
mod language;
mod names;
mod table;
#[cfg(test)]
mod tests;
mod viewpoint;

pub use active::{MessageBundle, has_table, install_table};
pub use argument::{List, Series};
pub use chat_line::ChatLine;
#[cfg(not(target_family = "wasm"))]
pub use language::Language;
pub use names::{
    cell_name, cell_names, color_name, isolated, seat_description, seat_label, seat_name,
};
pub use viewpoint::{PlayerArg, Viewpoint};
#[cfg(feature = "hydrate")]
pub use {
    active::install_formatter,
    formatter::{ListStyle, LocaleFormatter},
};

/// Returns a message in the active language: `t!(column_full, column)`, or
/// `t!(games, count = games.len())`.
///
/// The result is a `String`, or a `&'static str` if the message has no arguments. An unknown key is
/// a compile error, and so is an argument that is missing, extra or of the wrong type.
macro_rules! t {
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::i18n::keys::$key { $($name: $crate::i18n::t!(@value $name $($value)?).into()),* }.text()
    };
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
}

pub(crate) use t;

/// The asset that holds the table for [`MessageBundle::OnDemand`].
pub const ON_DEMAND_FILE: &str = "words.txt";

/// The asset that holds [`MessageBundle::Course`]. Each line is a key, a space and a text.
pub const COURSE_FILE: &str = "lesson-words.txt";

/// Joins whole sentences with spaces, skipping empty ones.
pub fn join_sentences(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for sentence in sentences {
        // Full-width punctuation already includes its spacing.
        let needs_space = !text.is_empty() && !text.ends_with(['。', '！', '？']);
        if needs_space && !sentence.as_ref().is_empty() {
            text.push(' ');
        }
        text += sentence.as_ref();
    }
    text
}

/// A placeholder in a message, which the page replaces with a link or another element.
pub const SLOT: &str = "\u{fffc}";
