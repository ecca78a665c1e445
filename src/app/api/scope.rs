use super::cookie::CookieJar;
use crate::{
    db::{Db, Quota, RoomClient, RoomService},
    model::protocol::{ApiError, ErrorCode},
};

/// What a server function has to work with.
#[derive(Clone)]
pub struct Scope {
    pub store: Db,
    pub rooms: RoomService,
    pub client: RoomClient,
    pub quota: Quota,
    pub cookies: CookieJar,
}

tokio::task_local! {
    /// That of the request that is being answered, if the server has a database.
    pub static SCOPE: Option<Scope>;
}

pub fn no_database() -> ApiError {
    ErrorCode::NoDatabase.error("this server keeps no games")
}

pub(super) fn scope() -> Result<Scope, ApiError> {
    SCOPE.try_get().ok().flatten().ok_or_else(no_database)
}

pub(super) fn store() -> Result<Db, ApiError> {
    scope().map(|scope| scope.store)
}
