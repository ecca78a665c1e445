//! The server's database: players, their games and progress, and multiplayer rooms. It runs on
//! SQLite or PostgreSQL, with the same queries for both.
//!
//! [`Db`] is the entry point for player data, and [`RoomService`] for rooms. Every write is a
//! `WriteJob` that runs in one transaction.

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

/// The outer error is a database failure, which rolls back the transaction. The inner error rejects
/// the request, and is returned to the caller.
type Outcome<T> = sqlx::Result<Result<T, ApiError>>;
