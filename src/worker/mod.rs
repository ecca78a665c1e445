//! The engine as Web Workers see it. There are two builds, so that a quick opponent never waits for the solver.

#[cfg(feature = "solver-worker")]
mod lab;
pub mod messages;
#[cfg(feature = "worker")]
mod quick;
#[cfg(feature = "hydrate")]
mod reader;
#[cfg(feature = "solver-worker")]
mod solving;
