use serde::{Deserialize, Serialize};

use crate::{
    api::{Anchor, Epoch, PlayerKey},
    versioned::Versioned,
};

/// What this browser remembers of its copy on the server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// Drawn when there is first something to send.
    pub key: Option<PlayerKey>,
    /// Keys from before this device was linked to another, until the server has merged them into `key`.
    pub former_keys: Vec<PlayerKey>,
    pub epoch: Option<Epoch>,
    /// How far the server's feed has been read.
    pub place: i64,
    pub anchor: Option<Anchor>,
    pub sharing: Sharing,
}

impl Versioned for Account {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sharing {
    #[default]
    On,
    BrowserOnly,
    /// The server's copy has been deleted from elsewhere. Nothing is sent until the player decides.
    Undecided,
}
