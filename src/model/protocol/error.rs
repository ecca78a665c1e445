use serde::{Deserialize, Serialize};

/// Why a server function failed: a code for programs, and the cause in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct ApiError {
    pub code: Code,
    pub message: String,
    /// With [`Code::StartOver`], the epoch in which to do so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub epoch: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadRequest,
    NoSuchFunction,
    WrongMethod,
    /// The id belongs to a different game, a new key is not new, or a room is not as the caller thinks.
    Conflict,
    GameDeleted,
    /// The caller's [`Epoch`](super::Epoch) has ended.
    PlayerDeleted,
    /// The caller's key has been replaced.
    KeyEnded,
    /// What the caller knows of the feed no longer holds. It should read it all, and send all that it has.
    StartOver,
    NoSuchRoom,
    NoSeat,
    TooManyGames,
    TooManyRooms,
    TooManyStreams,
    TooManyWatchers,
    TooLarge,
    TooSlow,
    TooManyRequests,
    /// The client, or all clients together, have added as much to the database as a day allows.
    DailyLimit,
    NoDatabase,
    /// The database is down or, in the browser, the server is out of reach.
    Unavailable,
    /// In the browser: something answered, but not as Fourfall does. A proxy's error page, say.
    Garbled,
}

impl ApiError {
    /// Whether the same call may work in a moment.
    pub fn is_transient(&self) -> bool {
        matches!(
            self.code,
            Code::Unavailable | Code::Garbled | Code::TooManyRequests | Code::TooSlow
        )
    }
}

impl Code {
    pub fn because(self, message: impl Into<String>) -> ApiError {
        ApiError { code: self, message: message.into(), epoch: None }
    }
}
