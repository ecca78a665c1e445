//! Browser APIs wrapped in plain Rust functions.
//!
//! They also compile for the server, so that components need no `cfg`. Call them only from effects
//! and event handlers, which the server never runs.

pub mod assets;
pub mod clock;
pub mod document;
pub mod early_tap;
pub mod engine_worker;
#[cfg(feature = "on-demand")]
pub mod files;
#[cfg(feature = "on-demand")]
pub mod idle;
#[cfg(feature = "on-demand")]
pub mod indexed_db;
#[cfg(feature = "hydrate")]
pub mod language;
#[cfg(any(test, feature = "on-demand"))]
pub mod locales;
pub mod navigator;
pub mod random;
pub mod recovery;
#[cfg(feature = "on-demand")]
pub mod room_events;
pub mod sound;
#[cfg(feature = "hydrate")]
pub mod staged_start;
pub mod storage;
#[cfg(feature = "on-demand")]
pub mod stream_leases;
#[cfg(feature = "on-demand")]
pub mod transport;
pub mod worker_channel;
