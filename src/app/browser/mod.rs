//! Browser APIs wrapped in plain Rust functions.
//!
//! They also compile for the server, so that components need no `cfg`. Call them only from effects
//! and event handlers, which the server never runs. Native tests get the doubles in `fake`.

pub mod assets;
#[cfg_attr(test, path = "fake/clock.rs")]
pub mod clock;
#[cfg_attr(test, path = "fake/document.rs")]
pub mod document;
pub mod early_tap;
pub mod engine_worker;
#[cfg(feature = "on-demand")]
pub mod event_stream;
#[cfg(test)]
pub mod fake;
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
#[cfg_attr(test, path = "fake/random.rs")]
pub mod random;
pub mod recovery;
#[cfg_attr(test, path = "fake/sound.rs")]
pub mod sound;
#[cfg(feature = "hydrate")]
pub mod staged_start;
pub mod storage;
#[cfg(feature = "on-demand")]
pub mod stream_leases;
#[cfg(feature = "on-demand")]
pub mod transport;
#[cfg(feature = "on-demand")]
pub mod wake_lock;
pub mod worker_channel;
