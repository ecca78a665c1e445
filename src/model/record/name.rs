//! Players' display names, and how typed text is normalized into a name.

use std::{fmt, str::FromStr};

use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, de::Error as _};

/// A player's display name: one short line, stored inline so that a record stays `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(ArrayString<{ Name::MAX_CHARS * 4 }>);

/// The reason that a name is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be blank")]
    Blank,
    #[error("the limit for a name is {} characters", Name::MAX_CHARS)]
    TooLong,
}

impl Name {
    /// The maximum length, in Unicode scalar values.
    pub const MAX_CHARS: usize = 20;

    /// Parses a name, and returns `None` for blank text.
    pub fn parse_optional(text: &str) -> Result<Option<Self>, NameError> {
        match text.parse() {
            Err(NameError::Blank) => Ok(None),
            parsed => parsed.map(Some),
        }
    }

    /// Deserializes a stored name, which may count as blank under the current rules.
    pub fn deserialize_optional<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Self>, D::Error> {
        let text = Option::<String>::deserialize(deserializer)?;
        Self::parse_optional(&text.unwrap_or_default()).map_err(D::Error::custom)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name with a number after it, as in "Sam (2)". A long name is shortened to make room.
    pub fn numbered(self, number: usize) -> Self {
        let suffix = format!(" ({number})");
        let start: String = self.0.chars().take(Self::MAX_CHARS - suffix.len()).collect();
        (start + &suffix).parse().unwrap_or(self)
    }
}

/// Whether a character is removed from names, as control and invisible characters are. That
/// includes bidirectional marks, which would affect the text around the name.
fn is_dropped(character: char) -> bool {
    // Unicode's Default_Ignorable_Code_Point set, minus the modifiers below, plus three more
    // blanks.
    let is_invisible = matches!(
        character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{200b}'
            | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}'
            | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d159}' | '\u{1d173}'..='\u{1d17a}'
    );
    !character.is_whitespace() && (character.is_control() || is_invisible)
}

/// Whether a character is a joiner, a variation selector or a tag. These shape emoji and some
/// scripts, but are invisible on their own.
fn is_modifier(character: char) -> bool {
    matches!(
        character,
        '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}'
    )
}

/// Removes invisible characters from typed text, and joins its words with single spaces.
pub fn to_visible_line(text: &str) -> String {
    let visible: String = text.chars().filter(|&character| !is_dropped(character)).collect();
    let words = visible.split_whitespace().filter(|word| !word.chars().all(is_modifier));
    words.collect::<Vec<_>>().join(" ")
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let line = to_visible_line(text);
        match line.chars().count() {
            0 => Err(NameError::Blank),
            1..=Self::MAX_CHARS => {
                ArrayString::from(&line).map(Self).map_err(|_| NameError::TooLong)
            }
            _ => Err(NameError::TooLong),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

crate::engine::serde_as_text!(Name);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_normalized_to_one_short_visible_line() {
        let widest = "😀".repeat(Name::MAX_CHARS);
        for (typed, expected) in [
            (" Ann\r\n\tLee ", "Ann Lee"),
            ("<b>x</b>", "<b>x</b>"),
            ("\u{202e}ليلى\u{2069}\0", "ليلى"),
            ("A\u{2060}n\u{3164}n \u{200d}", "Ann"),
            ("👩\u{200d}🚀 ❤\u{fe0f}", "👩\u{200d}🚀 ❤\u{fe0f}"),
            (&widest, &widest),
        ] {
            assert_eq!(typed.parse::<Name>().unwrap().as_str(), expected);
        }
        let invisible = "\u{200b}\u{61c}\u{2060}\u{3164}\u{ad}\u{2800}\u{200d}\u{fe0f}\u{e0041}";
        for character in invisible.chars() {
            assert_eq!(
                Name::parse_optional(&format!(" {character} {character}")),
                Ok(None),
                "{character:?}"
            );
        }
        assert_eq!(Name::parse_optional(&"x".repeat(Name::MAX_CHARS + 1)), Err(NameError::TooLong));
    }
}
