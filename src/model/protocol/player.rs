use super::secret::hex_secret;

/// A player's only credential: 32 hex digits, drawn at random by the browser.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PlayerKey(pub u128);

#[derive(Debug, thiserror::Error)]
#[error("`player` must be 32 hex digits")]
pub struct NotAKey;

hex_secret!(PlayerKey, NotAKey);
