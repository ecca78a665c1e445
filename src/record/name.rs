use std::{fmt, str::FromStr};

use arrayvec::ArrayString;

/// What a person has chosen to be called: one short line, held in place so that a record stays `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(ArrayString<{ Name::LONGEST * 4 }>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("a name cannot be blank")]
    Blank,
    #[error("the limit for a name is {} characters", Name::LONGEST)]
    TooLong,
}

impl Name {
    /// In Unicode's scalar values.
    pub const LONGEST: usize = 20;

    /// A blank one is no name at all.
    pub fn optional(text: &str) -> Result<Option<Self>, BadName> {
        match text.parse() {
            Err(BadName::Blank) => Ok(None),
            parsed => parsed.map(Some),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Marks of direction would reach into the text around the name, and the rest of these show as nothing.
fn is_shown(letter: char) -> bool {
    let is_a_mark = matches!(
        letter,
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffc}'
    );
    letter.is_whitespace() || !(letter.is_control() || is_a_mark)
}

impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let shown: String = text.chars().filter(|&letter| is_shown(letter)).collect();
        let line = shown.split_whitespace().collect::<Vec<_>>().join(" ");
        match line.chars().count() {
            0 => Err(BadName::Blank),
            1..=Self::LONGEST => ArrayString::from(&line).map(Self).map_err(|_| BadName::TooLong),
            _ => Err(BadName::TooLong),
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
    fn a_name_is_one_short_line_that_leaves_its_surroundings_alone() {
        let widest = "😀".repeat(Name::LONGEST);
        for (typed, kept) in [
            (" Ann\r\n\tLee ", "Ann Lee"),
            ("<b>x</b>", "<b>x</b>"),
            ("\u{202e}ليلى\u{2069}\0", "ليلى"),
            (&widest, &widest),
        ] {
            assert_eq!(typed.parse::<Name>().unwrap().as_str(), kept);
        }
        assert_eq!(Name::optional(" \u{200b} "), Ok(None));
        assert_eq!(Name::optional(&"x".repeat(Name::LONGEST + 1)), Err(BadName::TooLong));
    }
}
