//! Parses legends, the notes beside a board that say whose turn it is: "O is the first player", "x
//! to move", "Next: 🔴".

use super::symbols;
use crate::engine::{Color, Palette};
use crate::formats::parser::names::is_among;

const MAX_LINE_BYTES: usize = 200;
const FILLER_WORDS: &str = "player is was the s it side now whose who your to on goes went moves \
    moved plays played has";

/// A statement that the side drawn as `symbol` moved first, moved second, or is to move.
#[derive(Clone, Copy)]
pub struct Legend {
    pub symbol: char,
    pub role: LegendRole,
}

/// What a [`Legend`] says about a side.
#[derive(Clone, Copy, PartialEq)]
pub enum LegendRole {
    First,
    Second,
    ToMove,
}

impl LegendRole {
    /// The palette of a board that has `discs` discs, given that `color` has this role.
    pub fn palette(self, color: Color, discs: usize) -> Palette {
        let moved_first = self == Self::First || (self == Self::ToMove && discs.is_multiple_of(2));
        Palette::from_first_color(if moved_first { color } else { !color })
    }
}

impl Legend {
    /// In the UCI Connect-4 data set, x always moves first.
    pub const X_FIRST: Self = Self { symbol: 'x', role: LegendRole::First };

    pub fn parse(text: &str) -> Option<Self> {
        (text.len() <= MAX_LINE_BYTES)
            .then(|| text.split([',', ';', '.']).find_map(Self::parse_clause))?
    }

    fn parse_clause(clause: &str) -> Option<Self> {
        let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’←".contains(c);
        let words: Vec<_> = clause.split(is_gap).filter(|word| !word.is_empty()).collect();
        let has_any = |list| words.iter().any(|word| is_among(list, word));
        let (names, rest): (Vec<&str>, Vec<&str>) = (words.iter().copied())
            .filter(|word| !is_among(FILLER_WORDS, word))
            .partition(|word| symbols::from_word(word).is_some());
        let role = match rest[..] {
            ["began" | "begins" | "start" | "starts" | "started" | "starting" | "first"]
            | ["first", "move"] => LegendRole::First,
            ["second"] => LegendRole::Second,
            ["next" | "turn" | "current"] => LegendRole::ToMove,
            ["next" | "current", "move" | "turn"] => LegendRole::ToMove,
            ["move" | "play" | "go"] if has_any("to s on") => LegendRole::ToMove,
            _ => return None,
        };
        // "Player 1 (X)" means the symbol X, and "Turn 2" does not name a player.
        let names = || names.iter().filter_map(|word| symbols::from_word(word));
        let by_number = || names().next().filter(|_| has_any("player to"));
        let symbol = names().rfind(|name| !name.is_ascii_digit()).or_else(by_number)?;
        Some(Self { symbol: symbols::decode_tint(symbol).map_or(symbol, |(disc, _)| disc), role })
    }

    /// The first player stays the same across boards, but the side to move does not.
    pub fn holds_for_later_boards(self) -> bool {
        self.role != LegendRole::ToMove
    }
}
