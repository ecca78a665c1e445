//! The two ways to link another device: a code that spells out the player's key, and a URL with a
//! single-use token.

use crate::engine::random::scramble;
use crate::model::protocol::{PlayerKey, Token, first_word};

/// The text before the secret in a device link. Browsers don't send a URL fragment to the server.
pub const FRAGMENT_PREFIX: &str = "#link=";
/// Marks the secret as a token. A saved link without this prefix holds a key.
const TOKEN_PREFIX: &str = "once-";

/// The secret in a link code or a device link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkSecret {
    Key(PlayerKey),
    Token(Token),
}

/// The URL fragment of a device link.
pub fn fragment(token: Token) -> String {
    format!("{FRAGMENT_PREFIX}{TOKEN_PREFIX}{token}")
}

/// Formats a key as nine groups of four hex digits. The last group is a checksum, so that a typo
/// can't link to an empty history.
pub fn encode(key: PlayerKey) -> String {
    let digits = format!("{key}{}", checksum(key));
    (0..9).map(|group| &digits[group * 4..][..4]).collect::<Vec<_>>().join("-")
}

/// The reason that a link code or a device link could not be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkCodeError {
    IncompleteLink,
    Malformed,
    /// The checksum does not match.
    Typo,
}

/// Parses a code, ignoring case and separators, or a whole device link.
pub fn parse(text: &str) -> Result<LinkSecret, LinkCodeError> {
    if let Some((_, secret)) = text.split_once(FRAGMENT_PREFIX) {
        let parsed = match secret.strip_prefix(TOKEN_PREFIX) {
            Some(token) => first_word(token).parse().ok().map(LinkSecret::Token),
            None => first_word(secret).parse().ok().map(LinkSecret::Key),
        };
        return parsed.ok_or(LinkCodeError::IncompleteLink);
    }
    let mut digits = text.to_lowercase();
    digits.retain(char::is_alphanumeric);
    let parts = digits.split_at_checked(32).filter(|_| digits.len() == 36);
    let (key, check) = parts.ok_or(LinkCodeError::Malformed)?;
    let key = key.parse().map_err(|_| LinkCodeError::Malformed)?;
    if check == checksum(key) { Ok(LinkSecret::Key(key)) } else { Err(LinkCodeError::Typo) }
}

fn checksum(PlayerKey(key): PlayerKey) -> String {
    format!("{:04x}", scramble(scramble((key >> 64) as u64) ^ key as u64) as u16)
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: PlayerKey = PlayerKey(0x0123_4567_89ab_cdef_0123_4567_89ab_cdef);

    #[test]
    fn codes_parse_in_any_case_or_spacing_and_from_links() {
        let code = encode(KEY);
        for text in [
            code.clone(),
            code.to_uppercase().replace('-', " "),
            format!(" http://localhost/history#link={KEY}\n"),
        ] {
            assert_eq!(parse(&text), Ok(LinkSecret::Key(KEY)));
        }
        let link = format!("http://localhost/history{}%E3%80%82", fragment(Token(KEY.0)));
        assert_eq!(parse(&link), Ok(LinkSecret::Token(Token(KEY.0))));
    }

    #[test]
    fn typos_and_malformed_codes_are_rejected() {
        let code = encode(KEY);
        assert_eq!(parse(&code.replacen('1', "7", 1)), Err(LinkCodeError::Typo));
        for text in [&code[5..], "", &"é".repeat(18), &format!("0{}", "é".repeat(17))] {
            assert_eq!(parse(text), Err(LinkCodeError::Malformed));
        }
    }
}
