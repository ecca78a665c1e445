//! The short code that a player types at `/join`, to reach a tournament or an invitation.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::id::{RoomId, TournamentId};

/// No vowels, so that a code never spells a word, and nothing that looks like another character.
const ALPHABET: &[u8; 27] = b"23456789BCDFGHJKMNPQRSTVWXZ";
const BASE: u32 = ALPHABET.len() as u32;
const LENGTH: u32 = 6;
/// How many of an id's leading hex digits its code holds.
const ID_DIGITS: usize = 7;

/// Six letters and digits, such as `K7M4QX`. A code is the start of an id, written in another
/// alphabet, so it isn't stored. The other 100 bits of the id stay secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JoinCode(u32);

/// The error from parsing text that can't be a [`JoinCode`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a code is six letters and digits")]
pub struct ParseCodeError;

/// What a [`JoinCode`] leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CodeTarget {
    Tournament(TournamentId),
    Room(RoomId),
}

impl JoinCode {
    /// The code for a room's or a tournament's id.
    pub const fn of_id(id: u128) -> Self {
        Self((id >> (128 - 4 * ID_DIGITS)) as u32)
    }

    /// The first seven hex digits of any id that has this code.
    pub fn id_prefix(self) -> String {
        format!("{:0ID_DIGITS$x}", self.0)
    }

    /// The code in two groups of three, which is easier to read out and copy.
    pub fn spaced(self) -> String {
        let mut text = self.to_string();
        text.insert(LENGTH as usize / 2, ' ');
        text
    }
}

impl FromStr for JoinCode {
    type Err = ParseCodeError;

    /// Ignores letter case, spaces and hyphens. Also accepts the full-width characters that a
    /// Chinese or Japanese keyboard types, and Arabic digits.
    fn from_str(text: &str) -> Result<Self, ParseCodeError> {
        let to_ascii = |character: char| match character {
            '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
            '٠'..='٩' => (character as u32 - '٠' as u32) as u8 + b'0',
            _ => u8::try_from(character).unwrap_or_default(),
        };
        let typed = text.chars().filter(|character| !character.is_whitespace()).map(to_ascii);
        let typed: Vec<_> = typed.filter(|&byte| byte != b'-').collect();
        if typed.len() != LENGTH as usize {
            return Err(ParseCodeError);
        }
        let push_digit = |code, byte: u8| {
            let digit = ALPHABET.iter().position(|&letter| letter == byte.to_ascii_uppercase())?;
            Some(code * BASE + digit as u32)
        };
        typed.into_iter().try_fold(0, push_digit).map(Self).ok_or(ParseCodeError)
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |place| char::from(ALPHABET[(self.0 / BASE.pow(place) % BASE) as usize]);
        f.write_str(&(0..LENGTH).rev().map(letter).collect::<String>())
    }
}

crate::engine::serde_as_text!(JoinCode);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::scramble;

    #[test]
    fn a_code_leads_back_to_the_start_of_its_id() {
        for id in (0..1000).map(|seed| u128::from(scramble(seed)) << 64).chain([0, u128::MAX]) {
            let code: JoinCode = JoinCode::of_id(id).spaced().parse().unwrap();
            assert_eq!(code.id_prefix(), RoomId(id).to_string()[..7]);
        }
    }

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for typed in
            ["K7M4QX", "k7m 4qx", " K7M-4QX\n", "k 7\u{a0}m4qx", "Ｋ７ｍ　４ＱＸ", "K٧M٤QX"]
        {
            assert_eq!(typed.parse::<JoinCode>().unwrap().to_string(), "K7M4QX", "{typed}");
        }
        for typed in ["", "K7M4Q", "K7M4QXX", "K7M4QO", "K7M4Qé", "K7M4Q😀"] {
            assert_eq!(typed.parse::<JoinCode>(), Err(ParseCodeError), "{typed}");
        }
    }
}
