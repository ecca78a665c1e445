//! The entry points of the Web Workers, and the messages that they exchange with the page.
//!
//! The engine has two wasm builds, so that an opponent that doesn't need the solver never waits for
//! it.

#[cfg(feature = "solver-worker")]
mod lab;
pub mod messages;
#[cfg(feature = "hydrate")]
mod parser;
#[cfg(feature = "worker")]
mod quick;
#[cfg(feature = "solver-worker")]
mod solver;
