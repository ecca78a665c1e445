//! The browser's APIs, behind plain Rust functions.
//!
//! They compile for the server too, so components carry no `cfg`. Call them only
//! from effects and event handlers, which the server never runs.

pub mod archive;
pub mod assets;
pub mod channel;
pub mod clock;
pub mod database;
pub mod document;
pub mod engine_worker;
pub mod files;
mod game_table;
pub mod navigator;
pub mod random;
pub mod sound;
#[cfg(feature = "hydrate")]
pub mod start_up;
pub mod storage;
