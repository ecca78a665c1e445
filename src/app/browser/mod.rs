//! Browser APIs wrapped in plain Rust functions.
//!
//! They also compile for the server, so that components need no `cfg`. Call them only from effects
//! and event handlers, which the server never runs.

pub mod assets;
pub mod channel;
pub mod clock;
#[cfg(feature = "on-demand")]
pub mod database;
pub mod document;
pub mod early_tap;
#[cfg(any(test, feature = "on-demand"))]
pub mod editions;
pub mod engine_worker;
#[cfg(feature = "on-demand")]
pub mod files;
#[cfg(feature = "on-demand")]
pub mod idle;
#[cfg(feature = "hydrate")]
pub mod language;
pub mod navigator;
pub mod random;
pub mod recovery;
#[cfg(feature = "on-demand")]
pub mod room_events;
pub mod sound;
#[cfg(feature = "hydrate")]
pub mod start_up;
pub mod storage;
#[cfg(feature = "on-demand")]
pub mod stream_turns;
#[cfg(feature = "on-demand")]
pub mod transport;
