//! The message catalogue: every text that a player reads. `docs/words.md` says how to add to it.

mod argument;
mod conventions;
pub mod keys;
#[cfg(not(target_family = "wasm"))]
mod language;
mod names;
mod table;
#[cfg(test)]
mod tests;
mod viewpoint;
mod voice;

pub use argument::{List, Series};
#[cfg(not(target_family = "wasm"))]
pub use language::Language;
pub use names::{color_name, seat_label, seat_manner, seat_name};
pub use viewpoint::{Player, Viewpoint};
pub use voice::{Sheet, adopt_table, has_table};
#[cfg(feature = "hydrate")]
pub use {
    conventions::{Conventions, Joint},
    voice::adopt_conventions,
};

/// A message in the language at hand: `t!(column_full, column)`, or `t!(games, count = games.len())`.
///
/// It is a `String`, or a `&'static str` if it has no arguments. A key that is not in the catalogue, or an
/// argument that is missing, spare or of the wrong type, does not compile.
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

/// The asset that holds the table of [`Sheet::OnDemand`].
pub const ON_DEMAND_FILE: &str = "words.txt";

/// The asset that holds [`Sheet::Course`]: on each line a key, a space and a text.
pub const COURSE_FILE: &str = "lesson-words.txt";

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for sentence in sentences {
        // A full-width stop has its space built in.
        if !text.is_empty() && !text.ends_with(['。', '！', '？']) && !sentence.as_ref().is_empty()
        {
            text.push(' ');
        }
        text += sentence.as_ref();
    }
    text
}

/// Stands in a message where the page puts a link or the like.
pub const SLOT: &str = "\u{fffc}";
