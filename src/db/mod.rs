//! Players' games and rooms, in SQLite or PostgreSQL. The queries are the same for both.

mod answer;
mod backup;
mod caller;
mod calls;
mod cleanup;
mod database;
mod departure;
mod games;
mod merge;
mod migrations;
mod ownership;
mod player;
mod postgres;
mod progress;
mod quota;
mod read;
mod referee;
mod room_job;
mod room_row;
mod rooms;
mod row;
mod seats;
mod session;
mod sqlite;
#[cfg(test)]
mod tests;
mod token_calls;
mod tokens;
mod turns;
mod upkeep;
mod url;
mod write;

pub use backup::back_up;
pub use calls::Store;
pub use quota::{DailyLimits, DailyUsage, Quota};
pub use room_job::Client;
pub use rooms::{Following, Rooms};
pub use tokens::TokenKind;
pub use upkeep::Figures;
pub use url::DatabaseUrl;

use crate::model::protocol::ApiError;

/// A refusal that is the caller's fault, inside a failure that is the database's.
type Outcome<T> = sqlx::Result<Result<T, ApiError>>;
