use std::{fmt, str::FromStr};

/// A player's only credential: 32 hex digits, drawn at random by the browser.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PlayerKey(pub u128);

#[derive(Debug, thiserror::Error)]
#[error("`player` must be 32 hex digits")]
pub struct NotAKey;

impl FromStr for PlayerKey {
    type Err = NotAKey;

    fn from_str(text: &str) -> Result<Self, NotAKey> {
        from_hex(text).map(Self).ok_or(NotAKey)
    }
}

/// Exactly 32 hex digits.
pub(super) fn from_hex(text: &str) -> Option<u128> {
    let well_formed = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    u128::from_str_radix(text, 16).ok().filter(|_| well_formed)
}

impl fmt::Display for PlayerKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// Hides the key, so that it cannot slip into a log.
impl fmt::Debug for PlayerKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PlayerKey(..)")
    }
}

crate::engine::serde_as_text!(PlayerKey);
