//! Secrets that can be traded for a player's key: the recovery cookie's, and a device link's.

use std::{fmt, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};

use super::{PlayerKey, player::from_hex};

/// The path of the server function that trades the recovery cookie for a key.
pub const RECOVER_PATH: &str = "/api/recover_player";
/// How long a device link works.
pub const LINK_TOKEN_LIFE: Duration = Duration::from_secs(600);

/// 32 hex digits, drawn at random by the server. It is not a key, and no call takes it as one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token(pub u128);

#[derive(Debug, thiserror::Error)]
#[error("`token` must be 32 hex digits")]
pub struct NotAToken;

impl FromStr for Token {
    type Err = NotAToken;

    fn from_str(text: &str) -> Result<Self, NotAToken> {
        from_hex(text).map(Self).ok_or(NotAToken)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// Hides the token, so that it cannot slip into a log.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

crate::engine::serde_as_text!(Token);

/// What a browser gets back for its cookies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recovered {
    pub player: Option<PlayerKey>,
    /// The player had chosen to keep their games in the browser only.
    pub browser_only: bool,
}

impl Recovered {
    /// `None` if there is nothing to recover.
    pub fn new(player: Option<PlayerKey>, browser_only: bool) -> Option<Self> {
        (player.is_some() || browser_only).then_some(Self { player, browser_only })
    }
}
