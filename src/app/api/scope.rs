use super::cookie::CookieJar;
use crate::{
    db::{Client, Quota, Rooms, Store},
    model::protocol::{ApiError, Code},
};

/// What a server function has to work with.
#[derive(Clone)]
pub struct Scope {
    pub store: Store,
    pub rooms: Rooms,
    pub client: Client,
    pub quota: Quota,
    pub cookies: CookieJar,
}

tokio::task_local! {
    /// That of the request that is being answered, if the server has a database.
    pub static SCOPE: Option<Scope>;
}

pub fn no_database() -> ApiError {
    Code::NoDatabase.because("this server keeps no games")
}

pub(super) fn scope() -> Result<Scope, ApiError> {
    SCOPE.try_get().ok().flatten().ok_or_else(no_database)
}

pub(super) fn store() -> Result<Store, ApiError> {
    scope().map(|scope| scope.store)
}
