//! Secrets that can be traded for a player's key: the recovery cookie's, and a device link's.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{PlayerKey, secret::hex_secret};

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

hex_secret!(Token, NotAToken);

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
