//! What a server function gets from Leptos's context. `server/handlers/server_fns.rs` provides it
//! for each request, if the server has a database.

use leptos::prelude::use_context;

use crate::db::{ClientGuesses, Db, LiveService, RoomClient};
use crate::model::protocol::{ApiError, ErrorCode};

/// The database, with the caller's daily quota.
pub fn db() -> Result<Db, ApiError> {
    use_context().ok_or_else(no_database)
}

/// The service for rooms and tournaments.
pub fn live() -> Result<LiveService, ApiError> {
    use_context().ok_or_else(no_database)
}

pub fn room_client() -> Result<RoomClient, ApiError> {
    use_context().ok_or_else(no_database)
}

pub fn guess_limit() -> Result<ClientGuesses, ApiError> {
    use_context().ok_or_else(no_database)
}

pub fn no_database() -> ApiError {
    ErrorCode::NoDatabase.error("this server keeps no games")
}
