//! Parses legends, the notes beside a board that say whose turn it is: "O is the first player", "x
//! to move", "Next: 🔴".

use super::symbols;
use crate::{
    engine::{Color, Palette},
    formats::parser::names::is_among,
};

const LONGEST: usize = 200;
const FILLERS: &str = "player is was the s it side now whose who your to on goes went moves moved \
    plays played has";

/// A statement that the side drawn as `symbol` moved first, moved second, or is to move.
#[derive(Clone, Copy)]
pub struct Legend {
    pub symbol: char,
    pub role: Role,
}

/// What a [`Legend`] says about a side.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Began,
    Second,
    ToMove,
}

impl Role {
    /// The palette of a board that has `discs` discs, given that `color` has this role.
    pub fn palette(self, color: Color, discs: usize) -> Palette {
        let moved_first = self == Self::Began || (self == Self::ToMove && discs.is_multiple_of(2));
        Palette::begun_by(if moved_first { color } else { !color })
    }
}

impl Legend {
    /// In the UCI Connect-4 data set, x always moves first.
    pub const X_BEGAN: Self = Self { symbol: 'x', role: Role::Began };

    pub fn read(text: &str) -> Option<Self> {
        (text.len() <= LONGEST).then(|| text.split([',', ';', '.']).find_map(Self::of_clause))?
    }

    fn of_clause(clause: &str) -> Option<Self> {
        let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’←".contains(c);
        let words: Vec<_> = clause.split(is_gap).filter(|word| !word.is_empty()).collect();
        let has_any = |list| words.iter().any(|word| is_among(list, word));
        let (names, rest): (Vec<&str>, Vec<&str>) = (words.iter().copied())
            .filter(|word| !is_among(FILLERS, word))
            .partition(|word| symbols::named(word).is_some());
        let role = match rest[..] {
            ["began" | "begins" | "start" | "starts" | "started" | "starting" | "first"]
            | ["first", "move"] => Role::Began,
            ["second"] => Role::Second,
            ["next" | "turn" | "current"] | ["next" | "current", "move" | "turn"] => Role::ToMove,
            ["move" | "play" | "go"] if has_any("to s on") => Role::ToMove,
            _ => return None,
        };
        // "Player 1 (X)" means the symbol X, and "Turn 2" does not name a player.
        let names = || names.iter().filter_map(|word| symbols::named(word));
        let by_number = || names().next().filter(|_| has_any("player to"));
        let symbol = names().rfind(|name| !name.is_ascii_digit()).or_else(by_number)?;
        Some(Self { symbol: symbols::untinted(symbol).map_or(symbol, |(disc, _)| disc), role })
    }

    /// The first player stays the same across boards, but the side to move does not.
    pub fn holds_for_later_boards(self) -> bool {
        self.role != Role::ToMove
    }
}
