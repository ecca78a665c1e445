//! The server's database: players, their games and progress, rooms and tournaments. It runs on
//! SQLite or PostgreSQL, with the same queries for both.
//!
//! [`Db`] is the entry point for player data, and [`LiveService`] for rooms and tournaments. Every
//! write is a `WriteJob` that runs in one transaction.

mod backend;
mod backup;
mod caller;
mod cleanup;
mod cluster_clock;
mod concurrency;
mod connection_manager;
mod game_row;
mod games;
mod guess_limit;
mod handle;
mod job_result;
mod live;
mod maintenance;
mod merge;
mod migrations;
mod ownership;
mod pending_removal;
mod player;
mod player_lock;
mod postgres;
mod progress;
mod quota;
mod read;
mod room_job;
mod room_row;
mod seats;
mod secret;
mod sqlite;
#[cfg(test)]
mod tests;
mod token_calls;
mod tokens;
mod tournament_job;
mod tournament_row;
mod url;
mod write_job;

pub use backup::back_up;
pub use guess_limit::{ClientGuesses, GuessLimit};
pub use handle::Db;
pub use live::{LiveService, LiveStats, ViewStream};
pub use maintenance::DbStats;
pub use quota::{DailyLimits, DailyUsage, RoomClient};
pub use tokens::TokenKind;
pub use url::DatabaseUrl;

use crate::model::protocol::ApiError;

/// The result of a call that the server may reject.
type ApiResult<T> = Result<T, ApiError>;

/// The outer error is a database failure, which rolls back the transaction. The inner error rejects
/// the request, and is returned to the caller.
type DbResult<T> = sqlx::Result<ApiResult<T>>;
