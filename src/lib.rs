//! Fourfall is four in a row: a web app, and the [`engine`] that it runs on.
//!
//! The engine is the crate's whole public API. Depend on it with
//! `default-features = false` to leave out the server and the page.

// Leptos views are deeply nested types.
#![recursion_limit = "256"]
// Each build uses a part of the code. `cargo clippy --features on-demand` has it all, and finds what none of them uses.
#![cfg_attr(not(all(feature = "ssr", feature = "on-demand")), allow(dead_code, unused_imports))]

// From the lowest layer up. `docs/architecture.md` says which may use which.
pub mod engine;

#[cfg(any(feature = "cli", feature = "app"))]
mod formats;
#[cfg(feature = "app")]
mod i18n;
#[cfg(feature = "app")]
mod model;
#[cfg(any(feature = "app", feature = "worker", feature = "solver-worker"))]
mod worker;

#[cfg(feature = "ssr")]
mod db;

#[cfg(feature = "app")]
mod app;

#[cfg(feature = "ssr")]
mod server;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
