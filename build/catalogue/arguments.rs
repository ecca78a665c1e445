//! Parses `locales/arguments.txt`, which gives each argument name one type across all messages.

use std::collections::BTreeMap;

use super::Result;

/// The type of a message argument. A variant's name is also the type's name, both in
/// `arguments.txt` and in the generated Rust code.
#[derive(Clone, Copy, Debug)]
pub enum ArgumentType {
    Number,
    Column,
    Color,
    Seat,
    Player,
    Flag,
    ChatLine,
    List,
    Series,
    Text,
}

/// The lines that every opponent has. `src/i18n/chat_line.rs` has the matching enum.
const CHAT_LINES: &[&str] = &[
    "hello",
    "hello-2",
    "foiled",
    "foiled-2",
    "blocked",
    "blocked-2",
    "pressed",
    "lucky",
    "won",
    "won-2",
    "lost",
    "lost-2",
    "draw",
    "why",
    "why-block",
];

/// The variants that a Fluent select expression can have for an argument: plural forms, fixed
/// cases, or none.
pub enum SelectorKind {
    Plural,
    Cases(&'static [&'static str]),
    None,
}

impl ArgumentType {
    fn from_name(name: &str) -> Option<Self> {
        use ArgumentType::*;
        let all = [Number, Column, Color, Seat, Player, Flag, ChatLine, List, Series, Text];
        all.into_iter().find(|kind| format!("{kind:?}") == name)
    }

    pub fn selector(self) -> SelectorKind {
        match self {
            Self::Number | Self::List | Self::Series => SelectorKind::Plural,
            Self::Color => SelectorKind::Cases(&["red", "yellow"]),
            Self::Player => SelectorKind::Cases(&["you", "named"]),
            Self::Flag => SelectorKind::Cases(&["yes", "no"]),
            Self::ChatLine => SelectorKind::Cases(CHAT_LINES),
            Self::Column | Self::Seat | Self::Text => SelectorKind::None,
        }
    }
}

/// The declared type of each argument name.
pub struct ArgumentRegistry(BTreeMap<String, ArgumentType>);

impl ArgumentRegistry {
    /// Each line is `ArgumentType: name name…`.
    pub fn parse(text: &str) -> Result<Self> {
        let mut types = BTreeMap::new();
        for line in text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
            let (label, names) = line.split_once(':').unwrap_or((line, ""));
            let kind = ArgumentType::from_name(label);
            let kind = kind.ok_or(format!("arguments.txt: there is no type `{label}`"))?;
            for name in names.split_whitespace() {
                if types.insert(name.to_owned(), kind).is_some() {
                    return Err(format!("arguments.txt: `{name}` is listed twice").into());
                }
            }
        }
        Ok(Self(types))
    }

    pub fn type_of(&self, name: &str) -> Result<ArgumentType> {
        Ok(*self.0.get(name).ok_or(format!("`${name}` is not in arguments.txt"))?)
    }
}
