//! The two ways to link another device: a code that spells out the player's key, and a URL with a
//! single-use token.

use crate::{
    engine::random::scramble,
    model::protocol::{PlayerKey, Token, first_word},
};

/// The text before the secret in a device link. Browsers don't send a URL fragment to the server.
pub const FRAGMENT: &str = "#link=";
/// Marks the secret as a token. A saved link without this prefix holds a key.
const TOKEN_MARK: &str = "once-";

/// The secret in a link code or a device link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secret {
    Key(PlayerKey),
    Token(Token),
}

/// The URL fragment of a device link.
pub fn fragment(token: Token) -> String {
    format!("{FRAGMENT}{TOKEN_MARK}{token}")
}

/// Formats a key as nine groups of four hex digits. The last group is a checksum, so that a typo
/// can't link to an empty history.
pub fn write(key: PlayerKey) -> String {
    let digits = format!("{key}{}", check(key));
    (0..9).map(|group| &digits[group * 4..][..4]).collect::<Vec<_>>().join("-")
}

/// The reason that a link code or a device link could not be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    IncompleteLink,
    Malformed,
    /// The checksum does not match.
    Typo,
}

/// Parses a code, ignoring case and separators, or a whole device link.
pub fn read(text: &str) -> Result<Secret, BadCode> {
    if let Some((_, secret)) = text.split_once(FRAGMENT) {
        let parsed = match secret.strip_prefix(TOKEN_MARK) {
            Some(token) => first_word(token).parse().ok().map(Secret::Token),
            None => first_word(secret).parse().ok().map(Secret::Key),
        };
        return parsed.ok_or(BadCode::IncompleteLink);
    }
    let digits: String =
        text.to_lowercase().chars().filter(|character| character.is_alphanumeric()).collect();
    let (key, given_checksum) =
        digits.split_at_checked(32).filter(|_| digits.len() == 36).ok_or(BadCode::Malformed)?;
    let key = key.parse().map_err(|_| BadCode::Malformed)?;
    if given_checksum == check(key) { Ok(Secret::Key(key)) } else { Err(BadCode::Typo) }
}

fn check(PlayerKey(key): PlayerKey) -> String {
    format!("{:04x}", scramble(scramble((key >> 64) as u64) ^ key as u64) as u16)
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: PlayerKey = PlayerKey(0x0123_4567_89ab_cdef_0123_4567_89ab_cdef);

    #[test]
    fn codes_parse_in_any_case_or_spacing_and_from_links() {
        let code = write(KEY);
        for text in [
            code.clone(),
            code.to_uppercase().replace('-', " "),
            format!(" http://localhost/history#link={KEY}\n"),
        ] {
            assert_eq!(read(&text), Ok(Secret::Key(KEY)));
        }
        let link = format!("http://localhost/history{}%E3%80%82", fragment(Token(KEY.0)));
        assert_eq!(read(&link), Ok(Secret::Token(Token(KEY.0))));
    }

    #[test]
    fn typos_and_malformed_codes_are_rejected() {
        let code = write(KEY);
        assert_eq!(read(&code.replacen('1', "7", 1)), Err(BadCode::Typo));
        for text in [&code[5..], "", &"é".repeat(18), &format!("0{}", "é".repeat(17))] {
            assert_eq!(read(text), Err(BadCode::Malformed));
        }
    }
}
