//! The error type that server functions return.

use serde::{Deserialize, Serialize};

/// The error from a server function: a machine-readable code and an English message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct ApiError {
    pub code: ErrorCode,
    pub message: String,
    /// With [`ErrorCode::StartOver`], the player's current epoch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub epoch: Option<i64>,
}

/// The kind of an [`ApiError`]. `docs/api.md` lists the HTTP status for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    BadRequest,
    NoSuchFunction,
    WrongMethod,
    /// The id belongs to a different game, a new key is already in use, or a command doesn't fit
    /// the state of the room or tournament.
    Conflict,
    GameDeleted,
    /// The data for the caller's [`Epoch`](super::Epoch) has been erased.
    PlayerDeleted,
    /// The caller's key has been revoked, by replacing it with a new one.
    KeyEnded,
    /// The caller's cursor in the feed is invalid. The caller should read the whole feed and
    /// upload everything again.
    StartOver,
    NoSuchRoom,
    NoSuchTournament,
    /// No open tournament or invitation has this join code.
    NoSuchCode,
    /// The caller is not a player in this room or tournament.
    NoSeat,
    /// Only the tournament's host can do this.
    NotHost,
    TooManyGames,
    TooManyRooms,
    TooManyTournaments,
    /// The client, or all clients together, tried too many wrong join codes.
    TooManyGuesses,
    TooManyStreams,
    TooManyWatchers,
    TooLarge,
    /// The request body or, in the browser, a stream's first event took too long to arrive.
    TooSlow,
    TooManyRequests,
    /// The client, or all clients together, reached the daily limit on new rows.
    DailyLimit,
    /// The server is running without a database.
    NoDatabase,
    /// The database is down or, in the browser, the server is unreachable.
    Unavailable,
    /// An internal server error or, in the browser, a response that isn't from Fourfall, such as a
    /// proxy's error page.
    Garbled,
}

impl ApiError {
    /// Whether retrying the same call shortly may succeed.
    pub fn is_transient(&self) -> bool {
        use ErrorCode::{Garbled, TooManyRequests, TooSlow, Unavailable};
        matches!(self.code, Unavailable | Garbled | TooManyRequests | TooSlow)
    }
}

impl ErrorCode {
    /// Makes an [`ApiError`] with this code.
    pub fn error(self, message: impl Into<String>) -> ApiError {
        ApiError { code: self, message: message.into(), epoch: None }
    }
}
