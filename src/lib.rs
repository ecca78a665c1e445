//! Fourfall is four in a row: a web app, and the [`engine`] that it runs on.
//!
//! The engine is the crate's whole public API. Depend on it with
//! `default-features = false` to leave out the server and the page.

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

// Each of the smaller builds uses a part of the engine's insides. The server's build finds what none of them uses.
#[cfg_attr(not(feature = "ssr"), allow(dead_code))]
pub mod engine;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

// The server renders the page, so it compiles the page's modules; it never runs their browser calls.
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod api;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod browser;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod history;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod play;
#[cfg(any(feature = "cli", feature = "hydrate"))]
mod reading;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod record;
#[cfg(feature = "ssr")]
mod server;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod study;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod ui;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod versioned;
#[cfg(any(feature = "worker", feature = "solver-worker"))]
mod worker;
