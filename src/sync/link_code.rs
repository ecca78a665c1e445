//! A player's key as a code that a person can carry to another device.

use crate::{engine::random::scramble, protocol::PlayerKey};

/// What comes before the key in a link. Browsers do not send a fragment to the server.
pub const FRAGMENT: &str = "#link=";

/// Nine groups of four digits. The last is a check, so that a typo cannot link to an empty history.
pub fn write(key: PlayerKey) -> String {
    let digits = format!("{key}{}", check(key));
    (0..9).map(|group| &digits[group * 4..][..4]).collect::<Vec<_>>().join("-")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    IncompleteLink,
    Malformed,
    Typo,
}

/// Reads a code in any case and spacing, or a whole link.
pub fn read(text: &str) -> Result<PlayerKey, BadCode> {
    if let Some((_, key)) = text.trim().split_once(FRAGMENT) {
        return key.parse().map_err(|_| BadCode::IncompleteLink);
    }
    let digits: String =
        text.to_lowercase().chars().filter(|character| character.is_alphanumeric()).collect();
    let (key, given_check) =
        digits.split_at_checked(32).filter(|_| digits.len() == 36).ok_or(BadCode::Malformed)?;
    let key = key.parse().map_err(|_| BadCode::Malformed)?;
    if given_check == check(key) { Ok(key) } else { Err(BadCode::Typo) }
}

fn check(PlayerKey(key): PlayerKey) -> String {
    format!("{:04x}", scramble(scramble((key >> 64) as u64) ^ key as u64) as u16)
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: PlayerKey = PlayerKey(0x0123_4567_89ab_cdef_0123_4567_89ab_cdef);

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        let code = write(KEY);
        for text in [
            code.clone(),
            code.to_uppercase().replace('-', " "),
            format!(" http://localhost/history#link={KEY}\n"),
        ] {
            assert_eq!(read(&text), Ok(KEY));
        }
    }

    #[test]
    fn a_typo_is_caught() {
        let code = write(KEY);
        assert_eq!(read(&code.replacen('1', "7", 1)), Err(BadCode::Typo));
        for text in [&code[5..], "", &"é".repeat(18), &format!("0{}", "é".repeat(17))] {
            assert_eq!(read(text), Err(BadCode::Malformed));
        }
    }
}
