//! The engine as Web Workers see it. There are two, so that a quick opponent never waits for the solver.

#[cfg(feature = "worker")]
mod quick;
#[cfg(feature = "solver-worker")]
mod solving;
