//! Players' games in SQLite or PostgreSQL. The queries are the same for both.

mod caller;
mod calls;
mod database;
mod departure;
mod merge;
mod migrations;
mod player;
mod postgres;
mod progress;
mod read;
mod row;
mod session;
mod sqlite;
#[cfg(test)]
mod tests;
mod turns;
mod upkeep;
mod url;
mod write;

pub use calls::Store;
pub use upkeep::Figures;
pub use url::DatabaseUrl;

use crate::protocol::ApiError;

/// A refusal that is the caller's fault, inside a failure that is the database's.
type Outcome<T> = sqlx::Result<Result<T, ApiError>>;
