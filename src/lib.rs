//! Fourfall is four in a row: a web app, and the [`engine`] that it runs on.
//!
//! The engine is the crate's whole public API. Depend on it with
//! `default-features = false` to leave out the server and the page.

// Leptos views are deeply nested types.
#![recursion_limit = "256"]
// Each build uses a part of the code. `cargo clippy --features parts` has it all, and finds what none of them uses.
#![cfg_attr(not(all(feature = "ssr", feature = "parts")), allow(dead_code, unused_imports))]

// From the lowest layer up. `docs/architecture.md` says which may use which.
pub mod engine;

#[cfg(any(feature = "data", feature = "worker", feature = "solver-worker"))]
mod questions;
#[cfg(feature = "reading")]
mod reading;
#[cfg(any(feature = "hydrate", feature = "worker", feature = "solver-worker"))]
mod worker;

#[cfg(feature = "data")]
mod history;
#[cfg(feature = "data")]
mod live;
#[cfg(feature = "data")]
mod play;
#[cfg(feature = "data")]
mod protocol;
#[cfg(feature = "data")]
mod record;
#[cfg(feature = "data")]
mod study;
#[cfg(feature = "data")]
mod sync;
#[cfg(feature = "data")]
mod versioned;
#[cfg(feature = "data")]
mod words;

#[cfg(feature = "database")]
mod store;

// The server renders the page, so it compiles the page's modules; it never runs their browser calls.
#[cfg(feature = "ui")]
mod api;
#[cfg(feature = "ui")]
mod browser;
#[cfg(feature = "ui")]
mod ui;

#[cfg(feature = "ssr")]
mod server;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
